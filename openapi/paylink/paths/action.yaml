listActionHistory:
  get:
    tags: [Action]
    operationId: listActionHistory
    summary: List action history
    description: >-
      Lists the actions that were run on an account, newest first, with the outcome of each. Use it to show the user what was changed and when.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
      - name: accountId
        in: query
        required: true
        description: The id of the account.
        schema:
          type: string
        example: 65f1b4d08c3fe20017b9a240
      - $ref: ../../shared/parameters.yaml#/Limit
      - $ref: ../../shared/parameters.yaml#/Cursor
    responses:
      '200':
        description: One page of actions.
        content:
          application/json:
            schema:
              type: object
              required: [data, nextCursor]
              properties:
                data:
                  type: array
                  description: The actions that were run.
                  items:
                    $ref: ../schemas/account.yaml#/ActionRecord
                nextCursor:
                  $ref: ../../shared/common.yaml#/NextCursor
            example:
              data:
                - _id: 65f1b6a78c3fe20017b9a3c1
                  accountId: 65f1b4d08c3fe20017b9a240
                  task: 65f1b6a68c3fe20017b9a3b8
                  type: cancel-plan
                  automated: true
                  status: completed
                  createdAt: '2026-03-09T14:31:22Z'
              nextCursor: null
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

reviewSuggestion:
  post:
    tags: [Action]
    operationId: reviewSuggestion
    summary: Review a suggestion
    description: >-
      Records what the user decided about a suggestion, which removes it from the account's `suggestions`. Accepting does not run the action; pass the action's id to Transact for that. A later review replaces an earlier one.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/UserIdentifierHeader
      - $ref: ../parameters.yaml#/ApiVersion
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [accountId, identifier, decision]
            properties:
              accountId:
                type: string
                description: The id of the account.
              identifier:
                type: string
                description: The `identifier` of the suggestion.
              decision:
                type: string
                description: What the user decided.
                enum: [accepted, dismissed, snoozed]
                x-enumDescriptions:
                  accepted: The user wants to act on it.
                  dismissed: The user does not want to see it again.
                  snoozed: It returns in 30 days if it still applies.
          example:
            accountId: 65f1b4d08c3fe20017b9a240
            identifier: underutilization-moonreel-2026-03
            decision: dismissed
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
