findCompany:
  post:
    tags: [Transaction]
    operationId: findCompany
    summary: Find the company behind transactions
    description: >-
      Matches bank transactions to merchants and stores them for the user. Stored transactions feed [List recurring transactions](#transaction__list-recurring-transactions). Sending an `id` again replaces the earlier transaction, so a retry is safe.
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [transactions]
            properties:
              transactions:
                type: array
                description: The transactions to match.
                minItems: 1
                maxItems: 500
                items:
                  $ref: ../schemas/transaction.yaml#/Transaction
          example:
            transactions:
              - id: txn-88213
                description: MOONREEL.EXAMPLE.COM 0218 OH
                amount: 15.99
                date: '2026-02-18'
    responses:
      '200':
        description: The transactions, with their merchants.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: One result for each transaction, in the order sent.
                  items:
                    $ref: ../schemas/transaction.yaml#/MatchedTransaction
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

listRecurringTransactions:
  get:
    tags: [Transaction]
    operationId: listRecurringTransactions
    summary: List recurring transactions
    description: >-
      Lists the charges that repeat among the transactions you have sent, soonest next charge first. A series needs three charges from one merchant at a steady interval. Use it to suggest which accounts to connect.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
      - $ref: ../../shared/parameters.yaml#/Limit
      - $ref: ../../shared/parameters.yaml#/Cursor
    responses:
      '200':
        description: One page of recurring charges.
        content:
          application/json:
            schema:
              type: object
              required: [data, nextCursor]
              properties:
                data:
                  type: array
                  description: The recurring charges.
                  items:
                    $ref: ../schemas/transaction.yaml#/RecurringTransaction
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

getMostRecentTransactions:
  get:
    tags: [Transaction]
    operationId: getMostRecentTransactions
    summary: Get the most recent transactions
    description: >-
      Returns the newest transactions stored for the user, newest first. Read the first date to learn where your next upload should begin.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
      - name: limit
        in: query
        description: The most transactions to return.
        schema:
          type: integer
          minimum: 1
          maximum: 100
          default: 10
        example: 10
    responses:
      '200':
        description: The newest transactions. The list is empty if you have sent none.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The transactions.
                  items:
                    $ref: ../schemas/transaction.yaml#/MatchedTransaction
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
