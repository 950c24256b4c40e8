account:
  get:
    tags: [Account]
    operationId: getAccount
    summary: Get an account
    description: >-
      Returns one account as it was last read. Call it just before you show actions, because their ids can change. While `processing` is true, newer data is on its way.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
      - $ref: ../parameters.yaml#/AccountId
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema:
              type: object
              required: [account]
              properties:
                account:
                  $ref: ../schemas/account.yaml#/Account
      '400':
        $ref: ../../shared/responses.yaml#/UnknownUser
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
  delete:
    tags: [Account]
    operationId: deleteAccount
    summary: Delete an account
    description: >-
      Erases one account, with its data, saved session and action history. The subscription itself goes on; to end it, run the `cancel-plan` action first.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
      - $ref: ../parameters.yaml#/AccountId
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Success
      '400':
        $ref: ../../shared/responses.yaml#/UnknownUser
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
