employer-updated:
  post:
    tags: [Employer events]
    operationId: employerUpdated
    summary: Employer updated
    description: >-
      Fires when an administrator connects their employer's payroll system, and when the employer's name or address changes later. Store `employerId`: every other employer event carries it, and [Refetch employer data](#data__refetch-employer-data) needs it.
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
                    const: employer-updated
                  data:
                    type: object
                    description: The employer.
                    required: [employerId, name]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      name:
                        type: string
                        description: The legal name.
                        examples: [Larkspur Grocers LLC]
                      address:
                        $ref: ../../shared/common.yaml#/Address
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employer-synced:
  post:
    tags: [Employer events]
    operationId: employerSynced
    summary: Employer synced
    description: >-
      Fires at the end of each daily refresh or refetch, whether or not anything changed.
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
                    const: employer-synced
                  data:
                    type: object
                    description: What was read.
                    required: [employerId, employeeCount, payrollRunCount]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      employeeCount:
                        type: integer
                        description: The number of active employees.
                        minimum: 0
                        examples: [42]
                      payrollRunCount:
                        type: integer
                        description: The number of payroll runs on record.
                        minimum: 0
                        examples: [26]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employer-disconnected:
  post:
    tags: [Employer events]
    operationId: employerDisconnected
    summary: Employer disconnected
    description: >-
      Fires when the administrator's connection stops working. No more events come for the employer until an administrator signs in again.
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
                    const: employer-disconnected
                  data:
                    type: object
                    description: Why the connection ended.
                    required: [employerId, reason]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      reason:
                        $ref: ../schemas/task.yaml#/FailureReason
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
