getStatements:
  get:
    tags: [Data]
    operationId: getStatements
    x-simulator: { role: list, resource: statements, id: date }
    summary: Get statements
    description: >-
      Returns pay statements, newest first, with their earnings, deductions and PDF. The PDF link expires after an hour; [Generate a file URL](#task__generate-file-url) makes a new one.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - $ref: ../parameters.yaml#/LinkedAccountFilter
      - name: limit
        in: query
        description: The most statements to return in one page.
        schema:
          type: integer
          minimum: 1
          maximum: 100
          default: 10
        example: 10
      - $ref: ../../shared/parameters.yaml#/Cursor
    responses:
      '200':
        description: The statements. The list is empty until a task has read some.
        content:
          application/json:
            schema:
              type: object
              required: [data, nextCursor]
              properties:
                data:
                  type: array
                  description: The statements of the user.
                  items:
                    $ref: ../schemas/statement.yaml#/Statement
                nextCursor:
                  $ref: ../../shared/common.yaml#/NextCursor
      '400':
        $ref: ../../shared/responses.yaml#/UnknownUser
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError

getTimesheets:
  get:
    tags: [Data]
    operationId: getTimesheets
    x-simulator: { role: list, resource: timesheets, id: date }
    summary: Get timesheets
    description: >-
      Returns shifts and breaks, newest first. Only employers that track time in their payroll system have them.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - $ref: ../parameters.yaml#/LinkedAccountFilter
      - $ref: ../../shared/parameters.yaml#/Limit
      - $ref: ../../shared/parameters.yaml#/Cursor
    responses:
      '200':
        description: The timesheet entries. The list is empty until a task has read some.
        content:
          application/json:
            schema:
              type: object
              required: [data, nextCursor]
              properties:
                data:
                  type: array
                  description: The timesheet entries of the user.
                  items:
                    $ref: ../schemas/worker.yaml#/Timesheet
                nextCursor:
                  $ref: ../../shared/common.yaml#/NextCursor
      '400':
        $ref: ../../shared/responses.yaml#/UnknownUser
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError

getTaxes:
  get:
    tags: [Data]
    operationId: getTaxes
    summary: Get taxes
    description: >-
      Returns W-2 and 1099 forms, newest year first. Each has its PDF, and a W-2 also has its boxes as data.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - $ref: ../parameters.yaml#/LinkedAccountFilter
      - name: year
        in: query
        description: Return only the forms of this tax year.
        schema:
          type: integer
          minimum: 2000
        example: 2025
    responses:
      '200':
        description: The tax forms. The list is empty until a task has read some.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The tax forms of the user.
                  items:
                    $ref: ../schemas/tax.yaml#/Tax
      '400':
        $ref: ../../shared/responses.yaml#/UnknownUser
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError

refetchEmployerData:
  post:
    tags: [Data]
    operationId: refetchEmployerData
    summary: Refetch employer data
    description: >-
      Reads the employees and payroll runs of an employer again, ahead of the daily refresh. Changes arrive as employee and payroll-run events, and `employer-synced` marks the end. While one refetch is running, another call returns the same task.
    parameters:
      - name: _id
        in: path
        required: true
        description: The `employerId` from the `employer-updated` event.
        schema:
          type: string
        example: 65e8c7f35ad1b40021f7e350
      - $ref: ../../shared/parameters.yaml#/IdempotencyKey
    responses:
      '200':
        description: The refetch was queued.
        content:
          application/json:
            schema:
              $ref: ../schemas/task.yaml#/StartedWorkflow
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '404':
        $ref: ../../shared/responses.yaml#/NotFound
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError
