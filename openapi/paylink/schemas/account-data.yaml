BillingCycle:
  type: string
  description: How often the charge recurs.
  enum: [monthly, weekly, quarterly, yearly]

AccountData:
  type: object
  description: >-
    What was read from the merchant. It is absent before the first sign-in, and a field is absent if the merchant does not show it. Amounts are in US dollars.
  properties:
    sourceId:
      type: string
      description: The merchant's own id for the account.
      examples: [MR-58204417]
    type:
      type: string
      description: The kind of service.
      enum: [subscription, streaming, telecom, utility, insurance, other]
      examples: [streaming]
    identities:
      type: array
      description: The people named on the account.
      items:
        type: object
        description: One person.
        properties:
          name:
            type: string
            description: The full name.
            examples: [Dana Okafor]
          email:
            type: string
            format: email
            description: The email address.
            examples: [dana.okafor@example.com]
          phone:
            type: string
            description: The phone number, in E.164 format.
            examples: ['+16145550142']
    billing:
      type: object
      description: The next bill.
      properties:
        accountNumber:
          type: string
          description: The account number on the bill.
          examples: ['58204417']
        amount:
          type: number
          description: The amount due.
          examples: [15.99]
        dueDate:
          type: string
          format: date
          description: The day on which it is due.
          examples: ['2026-03-18']
        autopay:
          type: object
          description: Automatic payment of the bill.
          properties:
            status:
              type: string
              description: Whether the bill is paid automatically.
              enum: [enabled, disabled]
            cycle:
              $ref: '#/BillingCycle'
    items:
      type: array
      description: The lines of the next bill.
      items:
        type: object
        description: One line.
        properties:
          description:
            type: string
            description: What is charged for.
            examples: ['Standard plan, March 18 to April 17']
          amount:
            type: number
            description: The amount. A credit is negative.
            examples: [15.99]
    history:
      type: array
      description: Past bills, newest first, for up to 12 months.
      items:
        type: object
        description: One past bill.
        properties:
          date:
            type: string
            format: date
            description: The day on which it was charged.
            examples: ['2026-02-18']
          amount:
            type: number
            description: The amount.
            examples: [15.99]
          status:
            type: string
            description: What became of the bill.
            enum: [paid, unpaid, refunded]
    paymentMethods:
      type: array
      description: The payment methods on file.
      items:
        type: object
        description: One payment method.
        properties:
          type:
            type: string
            description: The kind of payment method.
            enum: [card, bank, wallet]
          lastFour:
            type: string
            description: The last four digits of the number.
            examples: ['1111']
          brand:
            type: string
            description: The card network or bank, as the merchant names it.
            examples: [Alder Creek Bank]
          isPrimary:
            type: boolean
            description: Whether the merchant charges this one first.
            examples: [true]
    plans:
      type: array
      description: The plans on the account.
      items:
        $ref: '#/Plan'
    usage:
      type: array
      description: How much of the service was used in this billing period.
      items:
        type: object
        description: One measure.
        properties:
          label:
            type: string
            description: What is measured.
            examples: [Viewing time]
          used:
            type: number
            description: The quantity used.
            examples: [1]
          limit:
            type: [number, 'null']
            description: The quantity included, or `null` if it is unlimited.
            examples: [null]
          unit:
            type: string
            description: The unit of both quantities.
            examples: [hours]

Plan:
  type: object
  description: A part of an account that can be changed, paused or canceled by itself.
  required: [description, status]
  properties:
    description:
      type: string
      description: The name of the plan.
      examples: [Standard]
    amount:
      type: number
      description: The price for each billing cycle.
      examples: [15.99]
    status:
      type: string
      description: The state of the plan.
      enum: [active, inactive, paused, cancelled]
    freeTrial:
      type: boolean
      description: Whether the plan is in a free trial.
      examples: [false]
    pendingChange:
      type: object
      description: A change that is accepted but not yet in effect.
      required: [startDate]
      properties:
        type:
          type: string
          description: What will happen to the plan.
          enum: [cancel, pause, change]
        startDate:
          type: string
          format: date
          description: The day on which it takes effect.
          examples: ['2026-03-18']
