Transaction:
  type: object
  description: A charge on a card or bank account of the user.
  required: [id, description, amount, date]
  properties:
    id:
      type: string
      description: Your own id for the transaction.
      minLength: 1
      maxLength: 128
      examples: [txn-88213]
    description:
      type: string
      description: The text on the bank statement, unchanged.
      minLength: 1
      maxLength: 255
      examples: [MOONREEL.EXAMPLE.COM 0218 OH]
    amount:
      type: number
      description: The US dollars charged. A refund is negative.
      examples: [15.99]
    date:
      type: string
      format: date
      description: The day on which it posted.
      examples: ['2026-02-18']

MatchedTransaction:
  description: A transaction with the merchant that made it.
  allOf:
    - $ref: '#/Transaction'
    - type: object
      properties:
        company:
          $ref: ./task.yaml#/Merchant
          description: The merchant. It is absent if none matched.
        confidence:
          type: string
          description: How sure the match is. Ask the user to confirm a `LOW` one.
          enum: [HIGH, LOW]

RecurringTransaction:
  type: object
  description: A charge that repeats.
  required: [_id, company, amount, cycle, lastDate]
  properties:
    _id:
      type: string
      description: The id of the series.
      examples: [65f1b2158c3fe20017b9a118]
    company:
      $ref: ./task.yaml#/Merchant
    accountId:
      type: string
      description: The id of the account at this merchant, if there is one.
      examples: [65f1b4d08c3fe20017b9a240]
    amount:
      type: number
      description: The US dollars of the latest charge.
      examples: [15.99]
    cycle:
      $ref: ./account-data.yaml#/BillingCycle
    lastDate:
      type: string
      format: date
      description: The day of the latest charge.
      examples: ['2026-02-18']
    nextExpectedDate:
      type: string
      format: date
      description: The day on which the next charge is expected.
      examples: ['2026-03-18']
    transactionIds:
      type: array
      description: Your ids of the transactions in the series, newest first.
      items:
        type: string
      examples: [[txn-88213, txn-84077, txn-79950]]
