listLinkedAccounts:
  get:
    tags: [Linked account]
    operationId: listLinkedAccounts
    summary: List linked accounts
    description: >-
      Lists the standing connections of a user, one for each payroll account, including those that no longer work. The list is empty unless continuous access is turned on in the console.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/Identifier
    responses:
      '200':
        description: The linked accounts.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The linked accounts of the user.
                  items:
                    $ref: ../schemas/company.yaml#/LinkedAccount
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

getLinkedAccount:
  get:
    tags: [Linked account]
    operationId: getLinkedAccount
    summary: Get a linked account
    description: >-
      Returns one standing connection. Read `valid` and `transactRequired` to decide between [starting a workflow from your server](#task__create-task-workflow-from-linked-account) and opening Transact.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - name: identifier
        in: path
        required: true
        description: >-
          The `_id` of the linked account. Unlike elsewhere, this is not the identifier of the user.
        schema:
          type: string
        example: 65f0a31b7be2d90013a4c913
    responses:
      '200':
        description: The linked account.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  $ref: ../schemas/company.yaml#/LinkedAccount
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '404':
        $ref: ../../shared/responses.yaml#/NotFound
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError
