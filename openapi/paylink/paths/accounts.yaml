accounts:
  get:
    tags: [Account]
    operationId: listAccounts
    summary: List accounts
    description: >-
      Lists the user's accounts, newest first, with their bills, plans and actions. It returns what was last read and does not contact the merchants. Call it after `pay-link-accounts-updated` rather than on a timer.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
      - name: companyId
        in: query
        description: Return only the accounts at this merchant.
        schema:
          type: string
        example: 64c2f9b83e7ad10009c5d771
      - name: status
        in: query
        description: Return only accounts in this state.
        schema:
          $ref: ../schemas/account.yaml#/AccountStatus
        example: connected
      - $ref: ../../shared/parameters.yaml#/Limit
      - $ref: ../../shared/parameters.yaml#/Cursor
    responses:
      '200':
        description: One page of accounts.
        content:
          application/json:
            schema:
              type: object
              required: [accounts, nextCursor]
              properties:
                accounts:
                  type: array
                  description: The accounts.
                  items:
                    $ref: ../schemas/account.yaml#/Account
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
  post:
    tags: [Account]
    operationId: createAccount
    summary: Create an account
    description: >-
      Adds an account at a merchant that you know the user pays, for example from [Find the company behind transactions](#transaction__find-company). It starts as `initial`, with a `connect-account` action that lets the user sign in.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
      - $ref: ../../shared/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [companyId]
            properties:
              companyId:
                type: string
                description: The id of the merchant.
              name:
                type: string
                description: The name to show. It defaults to the merchant's name.
                minLength: 1
                maxLength: 64
          example:
            companyId: 64c2f9b83e7ad10009c5d771
    responses:
      '200':
        description: The account was created.
        content:
          application/json:
            schema:
              type: object
              required: [account]
              properties:
                account:
                  $ref: ../schemas/account.yaml#/Account
            example:
              account:
                _id: 65f1b4d08c3fe20017b9a240
                name: Moonreel
                company:
                  _id: 64c2f9b83e7ad10009c5d771
                  name: Moonreel
                  branding:
                    color: '#2f6f5e'
                    logo:
                      url: https://cdn.example.com/logos/7f3a91.svg
                      backgroundColor: '#ffffff'
                type: manual
                status: initial
                processing: false
                actions:
                  - id: 65f1b4d18c3fe20017b9a29b
                    type: connect-account
                    automated: false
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

deleteAllAccounts:
  delete:
    tags: [Account]
    operationId: deleteAllAccounts
    summary: Delete all accounts
    description: |-
      Erases every account of the user, with its data, saved session and action history. It
      cannot be undone, and it cancels nothing at the merchants.

      The path ends in a slash. A call to [Delete an account](#account__delete-account) with
      an empty id has the same path, so check the id before you build that URL.
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
    responses:
      '200':
        description: The accounts were deleted.
        content:
          application/json:
            schema:
              type: object
              required: [success, deletedAccountIds]
              properties:
                success:
                  type: boolean
                  description: Always `true`. A failure has an error status instead.
                  examples: [true]
                deletedAccountIds:
                  type: array
                  description: The ids of the deleted accounts.
                  items:
                    type: string
                  examples: [[65f1b4d08c3fe20017b9a240]]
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
