getDepositAccounts:
  get:
    tags: [Data]
    operationId: getDepositAccounts
    summary: Get deposit accounts
    description: >-
      Returns the bank accounts that the user's pay goes to, with the share of each. Use it to confirm a switch, or to see how much of the pay you receive.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - $ref: ../parameters.yaml#/LinkedAccountFilter
    responses:
      '200':
        description: The deposit accounts. The list is empty until a task has read some.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The deposit accounts of the user.
                  items:
                    $ref: ../schemas/worker.yaml#/DepositAccount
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

getEmployment:
  get:
    tags: [Data]
    operationId: getEmployment
    summary: Get employment
    description: >-
      Returns one record for each job that the user has connected, with its status, start date and employer.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - $ref: ../parameters.yaml#/LinkedAccountFilter
    responses:
      '200':
        description: The employment records. The list is empty until a task has read some.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The employment records of the user.
                  items:
                    $ref: ../schemas/worker.yaml#/Employment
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

getIdentity:
  get:
    tags: [Data]
    operationId: getIdentity
    summary: Get identity
    description: >-
      Returns the personal details that each employer has on file. Compare them with your own records to confirm that the payroll account belongs to your user.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - $ref: ../parameters.yaml#/LinkedAccountFilter
    responses:
      '200':
        description: The identity records. The list is empty until a task has read some.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The identity records of the user.
                  items:
                    $ref: ../schemas/worker.yaml#/Identity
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

getIncome:
  get:
    tags: [Data]
    operationId: getIncome
    summary: Get income
    description: >-
      Returns the pay rate and pay schedule of each job. For what was paid on each payday, use [Get statements](#data__get-statements).
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - $ref: ../parameters.yaml#/LinkedAccountFilter
    responses:
      '200':
        description: The income records. The list is empty until a task has read some.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The income records of the user.
                  items:
                    $ref: ../schemas/worker.yaml#/Income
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
