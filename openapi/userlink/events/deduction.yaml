employee-deduction-request-updated:
  post:
    tags: [Employee events]
    operationId: employeeDeductionRequestUpdated
    summary: Employee deduction request updated
    description: >-
      Fires when a request to deduct from an employee's pay changes state. A request is `processing` first, and ends as `applied` or `failed`.
    x-scopes: [employer-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/EmployerEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: employee-deduction-request-updated
                  data:
                    type: object
                    description: The request.
                    required: [employerId, state, trackingId, employee]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      state:
                        type: string
                        description: Where the request stands.
                        enum: [processing, applied, failed]
                        x-enumDescriptions:
                          processing: The deduction is being entered in the payroll system.
                          applied: The payroll system has saved the deduction.
                          failed: The deduction was not saved. `errors` lists any invalid values.
                      trackingId:
                        type: string
                        description: Your own id for the request.
                      task:
                        type: string
                        description: The id of the task that carries it out.
                      employee:
                        type: string
                        description: The id of the employee.
                      employerDeductionType:
                        type: string
                        description: The employer's own code for this kind of deduction.
                      employeeDeduction:
                        $ref: ../schemas/employer.yaml#/EmployeeDeduction
                        description: The deduction. It is absent if the request was invalid.
                      errors:
                        type: array
                        description: The invalid values of a failed request.
                        items:
                          $ref: ../../shared/errors.yaml#/ValidationEntry
          examples:
            applied:
              summary: Applied
              value:
                eventType: employee-deduction-request-updated
                eventTime: '2026-03-09T14:32:10Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64b7e5d21c9fa80008d3b6a4
                  name: Larkspur Grocers
                product: employerLinkVerify
                data:
                  employerId: 65e8c7f35ad1b40021f7e350
                  state: applied
                  trackingId: deduction-5531
                  task: 65e8d0a45ad1b40021f7e4b9
                  employee: 65e8c8a15ad1b40021f7e4b7
                  employerDeductionType: RET-401K
                  employeeDeduction:
                    label: Retirement savings
                    calculation: fixed
                    category: retirement
                    categoryType: pre-tax
                    amount: 50
                    startDate: '2026-03-20'
            failed:
              summary: Failed validation
              value:
                eventType: employee-deduction-request-updated
                eventTime: '2026-03-09T14:32:10Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64b7e5d21c9fa80008d3b6a4
                  name: Larkspur Grocers
                product: employerLinkVerify
                data:
                  employerId: 65e8c7f35ad1b40021f7e350
                  state: failed
                  trackingId: deduction-5531
                  task: 65e8d0a45ad1b40021f7e4b9
                  employee: 65e8c8a15ad1b40021f7e4b7
                  employerDeductionType: RET-401K
                  errors:
                    - path: employeeDeduction.label
                      keyword: minLength
                      message: must have at least 1 character
                      params:
                        limit: 1
                    - path: employeeDeduction.categoryType
                      keyword: enum
                      message: must be one of the allowed values
                      params:
                        allowedValues: [post-tax, pre-tax]
                    - path: employeeDeduction.startDate
                      keyword: type
                      message: must be a date object
                      params:
                        type: object
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
