income-synced:
  post:
    tags: [Worker data events]
    operationId: incomeSynced
    summary: Income synced
    description: >-
      Fires after every read of the pay rate and schedule, whether or not they changed.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: income-synced
                  data:
                    type: object
                    description: What was read.
                    required: [income]
                    properties:
                      income:
                        $ref: ../schemas/worker.yaml#/Income
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

income-updated:
  post:
    tags: [Worker data events]
    operationId: incomeUpdated
    summary: Income updated
    description: >-
      Fires when a refresh finds a new pay rate or pay cycle. Dates and hours that move with each pay period do not count as a change.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: income-updated
                  data:
                    type: object
                    description: The change.
                    required: [changedFields, income]
                    properties:
                      previousStatus:
                        description: The earlier state of the task that found the change.
                        allOf:
                          - $ref: ../../shared/task.yaml#/TaskStatus
                        examples: [processing]
                      status:
                        description: The state of the task that found the change.
                        allOf:
                          - $ref: ../../shared/task.yaml#/TaskStatus
                        examples: [completed]
                      changedFields:
                        type: array
                        description: The names of the fields that changed.
                        items:
                          type: string
                        examples: [[income, annualIncome, hourlyIncome]]
                      income:
                        $ref: ../schemas/worker.yaml#/Income
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employment-synced:
  post:
    tags: [Worker data events]
    operationId: employmentSynced
    summary: Employment synced
    description: Fires after every read of the job details, whether or not they changed.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: employment-synced
                  data:
                    type: object
                    description: What was read.
                    required: [employment]
                    properties:
                      employment:
                        $ref: ../schemas/worker.yaml#/Employment
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employment-updated:
  post:
    tags: [Worker data events]
    operationId: employmentUpdated
    summary: Employment updated
    description: >-
      Fires when a refresh finds a change to the job, such as a new title or the end of employment.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: employment-updated
                  data:
                    type: object
                    description: The change.
                    required: [changedFields, employment]
                    properties:
                      changedFields:
                        type: array
                        description: The names of the fields that changed.
                        items:
                          type: string
                        examples: [[jobTitle]]
                      employment:
                        $ref: ../schemas/worker.yaml#/Employment
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

identity-synced:
  post:
    tags: [Worker data events]
    operationId: identitySynced
    summary: Identity synced
    description: Fires after every read of the personal details, whether or not they changed.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: identity-synced
                  data:
                    type: object
                    description: What was read.
                    required: [identity]
                    properties:
                      identity:
                        $ref: ../schemas/worker.yaml#/Identity
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

identity-updated:
  post:
    tags: [Worker data events]
    operationId: identityUpdated
    summary: Identity updated
    description: >-
      Fires when a refresh finds that the name, address or contact details on file have changed.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: identity-updated
                  data:
                    type: object
                    description: The change.
                    required: [changedFields, identity]
                    properties:
                      changedFields:
                        type: array
                        description: The names of the fields that changed.
                        items:
                          type: string
                        examples: [[address, postalCode]]
                      identity:
                        $ref: ../schemas/worker.yaml#/Identity
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
