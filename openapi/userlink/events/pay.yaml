statements-synced:
  post:
    tags: [Pay record events]
    operationId: statementsSynced
    summary: Statements synced
    description: >-
      Fires after every read of the pay statements, whether or not there are new ones. The history can be long, so the event holds only a count; fetch the records with [Get statements](#data__get-statements).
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
                    const: statements-synced
                  data:
                    type: object
                    description: What was read.
                    required: [count]
                    properties:
                      count:
                        type: integer
                        description: The number of pay statements now available.
                        minimum: 0
                        examples: [26]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

statements-added:
  post:
    tags: [Pay record events]
    operationId: statementsAdded
    summary: Statements added
    description: >-
      Fires when a refresh finds new pay statements, usually within a day of payday.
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
                    const: statements-added
                  data:
                    type: object
                    description: What is new.
                    required: [statements]
                    properties:
                      statements:
                        type: array
                        description: The new pay statements.
                        items:
                          $ref: ../schemas/statement.yaml#/Statement
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

timesheets-synced:
  post:
    tags: [Pay record events]
    operationId: timesheetsSynced
    summary: Timesheets synced
    description: >-
      Fires after every read of the timesheet entries, whether or not there are new ones. The history can be long, so the event holds only a count; fetch the records with [Get timesheets](#data__get-timesheets).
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
                    const: timesheets-synced
                  data:
                    type: object
                    description: What was read.
                    required: [count]
                    properties:
                      count:
                        type: integer
                        description: The number of timesheet entries now available.
                        minimum: 0
                        examples: [64]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

timesheets-added:
  post:
    tags: [Pay record events]
    operationId: timesheetsAdded
    summary: Timesheets added
    description: >-
      Fires when a refresh finds new timesheet entries, usually the day after a shift.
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
                    const: timesheets-added
                  data:
                    type: object
                    description: What is new.
                    required: [timesheets]
                    properties:
                      timesheets:
                        type: array
                        description: The new timesheet entries.
                        items:
                          $ref: ../schemas/worker.yaml#/Timesheet
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

taxes-synced:
  post:
    tags: [Pay record events]
    operationId: taxesSynced
    summary: Taxes synced
    description: >-
      Fires after every read of the tax forms, whether or not there are new ones. The history can be long, so the event holds only a count; fetch the records with [Get taxes](#data__get-taxes).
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
                    const: taxes-synced
                  data:
                    type: object
                    description: What was read.
                    required: [count]
                    properties:
                      count:
                        type: integer
                        description: The number of tax forms now available.
                        minimum: 0
                        examples: [3]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

taxes-added:
  post:
    tags: [Pay record events]
    operationId: taxesAdded
    summary: Taxes added
    description: Fires when a refresh finds new tax forms, mostly in January and February.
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
                    const: taxes-added
                  data:
                    type: object
                    description: What is new.
                    required: [taxes]
                    properties:
                      taxes:
                        type: array
                        description: The new tax forms.
                        items:
                          $ref: ../schemas/tax.yaml#/Tax
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

payroll-data-fetched:
  post:
    tags: [Pay record events]
    operationId: payrollDataFetched
    summary: Payroll data fetched
    description: >-
      Fires once for each task that reads data, when all of it, PDFs included, can be fetched. It can come some minutes after the task completes. Subscribe to this one if you want a single signal instead of one for each kind of data.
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
                    const: payroll-data-fetched
                  data:
                    type: object
                    description: What is ready.
                    required: [outputs]
                    properties:
                      outputs:
                        type: array
                        description: The kinds of data that were read.
                        items:
                          $ref: ../schemas/company.yaml#/DataCategory
                        examples: [[income, employment, statements]]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
