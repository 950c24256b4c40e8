users:
  get:
    tags: [User]
    operationId: listUsers
    summary: List users
    description: >-
      Lists your users, newest first. Filter by product to find those who have completed a task, such as everyone who has moved a direct deposit.
    parameters:
      - name: products
        in: query
        description: >-
          Return only users with a completed task for one of these products. Separate several with commas.
        schema:
          type: string
          pattern: ^(deposit|verify|tax)(,(deposit|verify|tax))*$
        example: deposit
      - $ref: ../../shared/parameters.yaml#/Limit
      - $ref: ../../shared/parameters.yaml#/Cursor
    responses:
      '200':
        description: One page of users.
        content:
          application/json:
            schema:
              type: object
              required: [data, nextCursor]
              properties:
                data:
                  type: array
                  description: The users.
                  items:
                    type: object
                    description: A user.
                    required: [_id, identifier, connected, products, createdAt]
                    properties:
                      _id:
                        type: string
                        description: The id that %brand% gave the user.
                        examples: [65f0a1c47be2d90013a4c801]
                      identifier:
                        $ref: ../../shared/common.yaml#/UserIdentifier
                      connected:
                        type: boolean
                        description: Whether the user has a valid linked account.
                        examples: [true]
                      products:
                        type: array
                        description: The products for which a task has completed.
                        items:
                          $ref: ../schemas/company.yaml#/Product
                        examples: [[deposit]]
                      createdAt:
                        type: string
                        format: date-time
                        description: When the first access token was created for the user.
                        examples: ['2026-03-09T14:30:00Z']
                nextCursor:
                  $ref: ../../shared/common.yaml#/NextCursor
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError
  put:
    tags: [User]
    operationId: updateUser
    summary: Update a user
    description: |-
      Replaces the bank accounts, cards or personal details held for a user. A key that you
      leave out of `data` keeps its value. In a just-in-time flow, this call answers a data
      request, and the waiting task then goes on.

      A request that holds a card must go to the card-data host: `%hosts.sandbox.cardData%` in
      Sandbox or `%hosts.production.cardData%` in Production. The API host refuses it with
      code `40030`.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [identifier, data]
            properties:
              identifier:
                $ref: ../../shared/common.yaml#/UserIdentifier
              data:
                type: object
                description: The values to replace.
                properties:
                  bankAccounts:
                    type: array
                    description: The bank accounts that the user can choose from.
                    maxItems: 10
                    items:
                      $ref: ../../shared/common.yaml#/BankAccount
                  cards:
                    type: array
                    description: The cards that the user can choose from. They require the card-data host.
                    maxItems: 10
                    items:
                      $ref: ../../shared/common.yaml#/Card
                  identity:
                    $ref: ../../shared/common.yaml#/UserDetails
                minProperties: 1
          example:
            identifier: user-1042
            data:
              bankAccounts:
                - accountNumber: '220000000'
                  routingNumber: '110000000'
                  type: checking
                  title: Everyday Checking
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Success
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

endMonitoring:
  put:
    tags: [User]
    operationId: endMonitoring
    summary: End monitoring of a user
    description: >-
      Ends continuous access for every linked account of a user. Scheduled refreshes stop, saved sessions are erased, and `linked-account-disconnected` fires for each account. Data that was already read stays available. To resume, the user signs in through Transact again.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Success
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
