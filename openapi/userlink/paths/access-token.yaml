createAccessToken:
  post:
    tags: [Access token]
    operationId: createAccessToken
    summary: Create an access token
    description: |-
      Creates the public token that starts Transact for one user, and creates the user if the
      identifier is new. Call it from your server each time the user begins a flow.

      For Deposit, include the bank accounts that pay can go to. For Switch, include cards or
      bank accounts. You can also hold them back until the user has signed in, and supply them
      with [Update a user](#user__update-user).

      A request that holds a card must go to the card-data host: `%hosts.sandbox.cardData%` in
      Sandbox or `%hosts.production.cardData%` in Production. The API host refuses it with
      code `40030`. The simulator stands in for both hosts, so it takes a card, unless you send
      the header `x-simulator-host: api`.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [identifier]
            properties:
              identifier:
                $ref: ../../shared/common.yaml#/UserIdentifier
              accounts:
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
              tokenLifetime:
                type: integer
                description: 'How long the token works, in seconds: from 30 minutes to 30 days.'
                minimum: 1800
                maximum: 2592000
                default: 86400
          example:
            identifier: user-1042
            accounts:
              - accountNumber: '220000000'
                routingNumber: '110000000'
                type: checking
                title: Everyday Checking
    responses:
      '200':
        description: The token was created.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  description: The new token.
                  required: [publicToken, expiresAt]
                  properties:
                    publicToken:
                      type: string
                      format: uuid
                      description: The token to pass to Transact or to send as `x-public-token`.
                      examples: [b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604]
                    expiresAt:
                      type: string
                      format: date-time
                      description: When the token stops working.
                      examples: ['2026-03-10T14:30:00Z']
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

revokeAccessToken:
  put:
    tags: [Access token]
    operationId: revokeAccessToken
    summary: Revoke an access token
    description: >-
      Makes a public token stop working before it expires, for example when the user signs out of your app. Tasks that have started keep running, and linked accounts stay connected. Revoking a token twice is not an error.
    parameters:
      - name: publicToken
        in: path
        required: true
        description: The token to revoke.
        schema:
          type: string
        example: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Success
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
