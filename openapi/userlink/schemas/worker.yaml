LinkedAccountId:
  type: string
  description: >-
    The id of the linked account that the data was read through. It is absent without continuous access.
  examples: [65f0a31b7be2d90013a4c913]

DepositAccount:
  type: object
  description: A bank account that receives some of the pay.
  properties:
    routingNumber:
      type: string
      description: The nine-digit ABA routing number.
      examples: ['110000000']
    accountNumber:
      type: string
      description: The account number. Some payroll systems mask all but the last four digits.
      examples: ['220000000']
    type:
      type: string
      description: The kind of account.
      enum: [checking, savings]
    bankName:
      type: string
      description: The name of the bank.
      examples: [Alder Creek Bank]
    distributionType:
      type: string
      description: >-
        Whether the share is a percentage or a fixed sum. An account that takes all the pay shows as `percent` with 100.
      enum: [percent, fixed]
    distributionAmount:
      type: number
      description: The percentage, or the US dollars, taken from each paycheck.
      minimum: 0
      examples: [25]
    linkedAccount:
      $ref: '#/LinkedAccountId'

Employment:
  type: object
  description: One job of the user.
  properties:
    employeeType:
      type: string
      description: Whether the job is full-time or part-time.
      enum: [fulltime, parttime]
    employmentStatus:
      type: string
      description: Whether the user still holds the job.
      enum: [active, terminated]
    jobTitle:
      type: string
      description: The job title.
      examples: [Inventory Lead]
    startDate:
      type: string
      format: date
      description: The first day of work.
      examples: ['2023-01-09']
    minimumMonthsOfEmployment:
      type: integer
      description: >-
        The whole months of employment that the records prove. The real figure can be higher.
      minimum: 0
      examples: [38]
    weeklyHours:
      type: number
      description: The usual hours of work in a week.
      minimum: 0
      examples: [40]
    employer:
      type: object
      description: The employer, as the payroll system names it.
      properties:
        name:
          type: string
          description: The legal name.
          examples: [Larkspur Grocers LLC]
        address:
          $ref: ../../shared/common.yaml#/Address
    linkedAccount:
      $ref: '#/LinkedAccountId'

Identity:
  type: object
  description: The personal details that the employer has on file.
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
    ssn:
      type: string
      description: >-
        The Social Security number. Some payroll systems give only the last four digits.
      examples: ['000123456']
    address:
      type: string
      description: The street and number of the home address.
      examples: [18 Alder Lane]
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
    linkedAccount:
      $ref: '#/LinkedAccountId'

Income:
  type: object
  description: The pay rate and schedule of one job. Amounts are in US dollars.
  properties:
    income:
      type: number
      description: The gross pay for each unit of `incomeType`.
      examples: [30]
    incomeType:
      type: string
      description: The unit that `income` is stated in.
      enum: [hourly, daily, weekly, monthly, yearly]
    annualIncome:
      type: number
      description: >-
        The gross pay for a year, derived from the rate and usual hours if it is not stated.
      examples: [62400]
    hourlyIncome:
      type: number
      description: The gross pay for an hour, derived if it is not stated.
      examples: [30]
    netHourlyRate:
      type: number
      description: The take-home pay for an hour, from recent statements.
      examples: [26.4]
    payCycle:
      type: string
      description: How often the user is paid.
      enum: [biweekly, weekly, semimonthly, monthly]
    nextExpectedPayDate:
      type: string
      format: date
      description: The next payday.
      examples: ['2026-03-20']
    currentPayPeriodStart:
      type: string
      format: date
      description: The first day of the open pay period.
      examples: ['2026-03-02']
    currentPayPeriodEnd:
      type: string
      format: date
      description: The last day of the open pay period.
      examples: ['2026-03-15']
    unpaidHoursInPayPeriod:
      type: number
      description: The hours worked in the open pay period and not yet paid.
      minimum: 0
      examples: [40]
    linkedAccount:
      $ref: '#/LinkedAccountId'

Timesheet:
  type: object
  description: One shift or break.
  properties:
    type:
      type: string
      description: Whether the time is paid.
      enum: [paid, unpaid]
    duration:
      type: integer
      description: The length, in minutes.
      minimum: 0
      examples: [480]
    date:
      type: string
      format: date
      description: The day on which it began, in the workplace's time zone.
      examples: ['2026-03-06']
    clockedIn:
      type: string
      format: date-time
      description: When it began.
      examples: ['2026-03-06T13:00:00Z']
    clockedOut:
      type: string
      format: date-time
      description: When it ended. It is absent while the shift is open.
      examples: ['2026-03-06T21:00:00Z']
    linkedAccount:
      $ref: '#/LinkedAccountId'
