File:
  type: object
  description: >-
    A PDF document. When the link has expired, generate a new one from the task id and the file id.
  required: [_id, url]
  properties:
    _id:
      type: string
      description: The id of the file.
      examples: [65f0a3527be2d90013a4c96b]
    url:
      type: string
      format: uri
      description: A download link that is valid for 1 hour (3600 seconds).
      examples: ['https://files.example.com/65f0a3527be2d90013a4c96b.pdf?signature=9c41e7']

Statement:
  type: object
  description: One pay statement. Amounts are in US dollars.
  properties:
    date:
      type: string
      format: date
      description: The payday.
      examples: ['2026-03-06']
    payPeriodStartDate:
      type: string
      format: date
      description: The first day of the pay period.
      examples: ['2026-02-16']
    payPeriodEndDate:
      type: string
      format: date
      description: The last day of the pay period.
      examples: ['2026-03-01']
    grossAmount:
      type: number
      description: The pay before deductions.
      examples: [2400]
    netAmount:
      type: number
      description: The pay that the user received.
      examples: [2137]
    ytdGrossAmount:
      type: number
      description: The gross pay for the year so far.
      examples: [12000]
    ytdNetAmount:
      type: number
      description: The net pay for the year so far.
      examples: [10585]
    paymentMethod:
      type: string
      description: How the pay was sent.
      enum: [deposit, check]
    hours:
      type: number
      description: The hours paid.
      minimum: 0
      examples: [80]
    earnings:
      type: array
      description: The lines that add up to the gross pay.
      items:
        type: object
        description: One earning.
        properties:
          category:
            type: string
            description: The kind of earning.
            enum:
              - regular
              - overtime
              - bonus
              - commission
              - tips
              - benefit
              - reimbursement
              - other
          rawLabel:
            type: string
            description: The label as printed on the statement.
            examples: [REG HRLY]
          amount:
            type: number
            description: The amount on this statement.
            examples: [2400]
          ytdAmount:
            type: number
            description: The total for the year so far.
            examples: [12000]
          hours:
            type: number
            description: The hours that this line pays for.
            examples: [80]
          rate:
            type: number
            description: The pay for each hour.
            examples: [30]
    deductions:
      type: array
      description: The lines taken from the gross pay.
      items:
        type: object
        description: One deduction.
        properties:
          category:
            type: string
            description: The kind of deduction.
            enum: [taxes, retirement, insurance, garnishment, other]
          label:
            type: string
            description: The label in a form that is the same across payroll systems.
            examples: [Federal income tax]
          rawLabel:
            type: string
            description: The label as printed on the statement.
            examples: [FED WH]
          amount:
            type: number
            description: The amount on this statement.
            examples: [288]
          ytdAmount:
            type: number
            description: The total for the year so far.
            examples: [1440]
    netAmountAdjustments:
      type: array
      description: Corrections made after deductions.
      items:
        type: object
        description: One adjustment.
        properties:
          label:
            type: string
            description: What the adjustment is for.
            examples: [Pay advance repayment]
          amount:
            type: number
            description: The change to the net pay. A negative amount lowers it.
            examples: [-20]
    reimbursements:
      type: array
      description: Expenses paid back to the user, outside the gross pay.
      items:
        type: object
        description: One reimbursement.
        properties:
          label:
            type: string
            description: What was paid back.
            examples: [Mileage]
          amount:
            type: number
            description: The amount on this statement.
            examples: [45]
          ytdAmount:
            type: number
            description: The total for the year so far.
            examples: [45]
    employerContributions:
      type: array
      description: What the employer paid on top. It does not change the net pay.
      items:
        type: object
        description: One contribution.
        properties:
          label:
            type: string
            description: What the contribution is for.
            examples: [401(k) match]
          amount:
            type: number
            description: The amount on this statement.
            examples: [72]
          ytdAmount:
            type: number
            description: The total for the year so far.
            examples: [360]
          type:
            type: string
            description: The kind of contribution.
            enum: [retirement, insurance, taxes, other]
    paystub:
      $ref: '#/File'
      description: The statement as a PDF.
      examples:
        - _id: 65f0a2187be2d90013a4c877
          url: https://files.example.com/65f0a2187be2d90013a4c877.pdf?signature=4b08d3
    task:
      type: string
      description: The id of the task that read the statement.
      examples: [65f0a1f07be2d90013a4c85a]
    linkedAccount:
      $ref: ./worker.yaml#/LinkedAccountId
