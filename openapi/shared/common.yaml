UserIdentifier:
  type: string
  description: >-
    Your own id for the user. Use a value that never changes and holds no personal data.
  minLength: 1
  maxLength: 128
  examples: [user-1042]

NextCursor:
  type: [string, 'null']
  description: Pass this as `cursor` to get the next page. It is `null` on the last page.
  examples: [null]

Metadata:
  type: object
  description: >-
    Your own keys and values, up to 20 pairs. They come back unchanged in task events. Do not put personal data in them.
  maxProperties: 20
  additionalProperties:
    type: string
    description: A value of your own.
    maxLength: 255
  examples:
    - campaign: spring-welcome

Branding:
  type: object
  description: The logo and color to show beside the name.
  required: [logo]
  properties:
    color:
      type: string
      description: The main brand color, as a CSS hex value.
      examples: ['#2f6f5e']
    logo:
      type: object
      description: The logo.
      required: [url]
      properties:
        url:
          type: string
          format: uri
          description: The address of the image.
          examples: ['https://cdn.example.com/logos/7f3a91.svg']
        backgroundColor:
          type: string
          description: The color to draw behind the image, as a CSS hex value.
          examples: ['#ffffff']

Address:
  type: object
  description: A postal address.
  properties:
    line1:
      type: string
      description: The street and number.
      examples: [400 Foundry Road]
    line2:
      type: string
      description: The suite, floor or unit.
      examples: [Suite 210]
    city:
      type: string
      description: The city.
      examples: [Columbus]
    state:
      type: string
      description: The two-letter state code.
      minLength: 2
      maxLength: 2
      examples: [OH]
    postalCode:
      type: string
      description: The ZIP code.
      examples: ['43215']
    country:
      type: string
      description: The ISO 3166-1 alpha-2 country code.
      minLength: 2
      maxLength: 2
      examples: [US]

BankAccount:
  type: object
  description: A bank account that the user holds with you.
  required: [accountNumber, routingNumber, type]
  properties:
    accountNumber:
      type: string
      description: The full account number.
      pattern: ^[0-9]{4,17}$
      examples: ['220000000']
    routingNumber:
      type: string
      description: The nine-digit ABA routing number.
      pattern: ^[0-9]{9}$
      examples: ['110000000']
    type:
      type: string
      description: The kind of account.
      enum: [checking, savings]
    title:
      type: string
      description: The name that the user sees for the account.
      maxLength: 64
      examples: [Everyday Checking]

Card:
  type: object
  description: A payment card that the user holds with you.
  required: [number]
  properties:
    number:
      type: string
      description: The full card number, digits only.
      pattern: ^[0-9]{13,19}$
      examples: ['4111111111111111']
    expiry:
      type: string
      description: The expiry month and year, as `MM/YY`. Most merchants require it.
      pattern: ^(0[1-9]|1[0-2])/[0-9]{2}$
      examples: [08/29]
    cvv:
      type: string
      description: The security code. Most merchants require it.
      pattern: ^[0-9]{3,4}$
      examples: ['123']
    title:
      type: string
      description: The name that the user sees for the card.
      maxLength: 64
      examples: [Everyday Debit]

UserDetails:
  type: object
  description: >-
    Personal details that you hold for the user. They find the user in a payroll system for co-auth, and fill in the billing address at a merchant.
  required: [firstName, lastName]
  properties:
    firstName:
      type: string
      description: The given name.
      examples: [Dana]
    lastName:
      type: string
      description: The family name.
      examples: [Okafor]
    dateOfBirth:
      type: string
      format: date
      description: The date of birth.
      examples: ['1991-06-14']
    email:
      type: string
      format: email
      description: The email address.
      examples: [dana.okafor@example.com]
    phone:
      type: string
      description: The phone number, in E.164 format.
      examples: ['+16145550142']
    address:
      type: string
      description: The street and number of the home address.
      examples: [18 Alder Lane]
    address2:
      type: string
      description: The apartment or unit.
      examples: [Apt 3]
    city:
      type: string
      description: The city.
      examples: [Columbus]
    state:
      type: string
      description: The two-letter state code.
      minLength: 2
      maxLength: 2
      examples: [OH]
    postalCode:
      type: string
      description: The ZIP code.
      examples: ['43206']
    ssn:
      type: string
      description: The Social Security number, nine digits. Only co-auth uses it.
      pattern: ^[0-9]{9}$
      examples: ['000123456']

Scope:
  type: string
  description: The kind of system that is connected.
  enum: [user-link, employer-link, pay-link]
  x-enumDescriptions:
    user-link: A payroll system, signed in to by a worker.
    employer-link: A payroll system, signed in to by an administrator of the employer.
    pay-link: A merchant or subscription service.

CompanyTag:
  type: string
  description: A category of company.
  enum:
    - gig-economy
    - payroll-provider
    - unemployment
    - manual-deposits
    - subscription
    - streaming
    - telecom
  x-enumDescriptions:
    gig-economy: A platform that pays independent workers.
    payroll-provider: A payroll system that serves many employers.
    unemployment: A state unemployment agency.
    manual-deposits: >-
      An employer that takes deposit changes only by form. Search leaves these out.
    subscription: A merchant that bills on a schedule.
    streaming: A video or music service.
    telecom: A phone or internet carrier.

ActionType:
  type: string
  description: What an action does.
  enum:
    - cancel-plan
    - change-plan
    - pause-plan
    - connect-account
    - refresh
    - view-account
  x-enumDescriptions:
    cancel-plan: Ends a plan, usually at the close of the period that is paid for.
    change-plan: Moves the user to another plan of the same merchant.
    pause-plan: Stops billing for a time and keeps the plan.
    connect-account: Signs the user in to the merchant and reads the account.
    refresh: Reads a connected account again.
    view-account: Opens the account on the merchant's site, already signed in.

ResponseHeaders:
  type: object
  description: The headers of every answer, errors included.
  required: [x-request-id]
  properties:
    x-request-id:
      type: string
      format: uuid
      description: The id of this request. It is new for each attempt, and holds nothing about the user.
      examples: [3f8a1c6e-92d4-4b07-a5e3-7c10d94b6f28]
