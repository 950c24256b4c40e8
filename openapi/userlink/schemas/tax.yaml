Tax:
  type: object
  description: One tax form. Amounts are in US dollars.
  required: [type, year]
  properties:
    type:
      type: string
      description: 'The kind of form: a W-2 for an employee or a 1099 for a contractor.'
      enum: [w2, '1099']
    year:
      type: integer
      description: The tax year.
      examples: [2025]
    totalWages:
      type: number
      description: The total pay that the form reports.
      examples: [60320]
    form:
      $ref: ./statement.yaml#/File
      description: The form as a PDF.
    parsedData:
      type: object
      description: The boxes of the form. Only a W-2 has them.
      properties:
        wages:
          type: object
          description: The taxable pay.
          properties:
            federal:
              type: number
              description: 'Box 1: wages, tips and other compensation.'
              examples: [60320]
            socialSecurity:
              type: number
              description: 'Box 3: Social Security wages.'
              examples: [62120]
            medicare:
              type: number
              description: 'Box 5: Medicare wages and tips.'
              examples: [62120]
        withholdings:
          type: object
          description: The federal taxes withheld.
          properties:
            federal:
              type: number
              description: 'Box 2: income tax.'
              examples: [7238.4]
            socialSecurity:
              type: number
              description: 'Box 4: Social Security tax.'
              examples: [3851.44]
            medicare:
              type: number
              description: 'Box 6: Medicare tax.'
              examples: [900.74]
        codes:
          type: array
          description: The entries of box 12.
          items:
            type: object
            description: One coded amount.
            properties:
              code:
                type: string
                description: The letter code.
                examples: [D]
              amount:
                type: number
                description: The amount.
                examples: [1800]
        stateWithholding:
          type: array
          description: Boxes 15 to 17, for each state.
          items:
            type: object
            description: One state.
            properties:
              state:
                type: string
                description: The two-letter state code.
                examples: [OH]
              wages:
                type: number
                description: The pay taxed by the state.
                examples: [60320]
              amount:
                type: number
                description: The state income tax withheld.
                examples: [1310.5]
        localWithholding:
          type: array
          description: Boxes 18 to 20, for each locality.
          items:
            type: object
            description: One locality.
            properties:
              locality:
                type: string
                description: The name of the locality.
                examples: [Columbus]
              wages:
                type: number
                description: The pay taxed by the locality.
                examples: [62120]
              amount:
                type: number
                description: The local income tax withheld.
                examples: [1553]
    task:
      type: string
      description: The id of the task that read the form.
      examples: [65f0a2e97be2d90013a4c8d1]
    linkedAccount:
      $ref: ./worker.yaml#/LinkedAccountId
