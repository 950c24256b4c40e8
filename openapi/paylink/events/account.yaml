pay-link-accounts-updated:
  post:
    tags: [Account events]
    operationId: payLinkAccountsUpdated
    summary: Accounts updated
    description: >-
      Fires when any of a user's accounts is created, changed or deleted: after a sign-in, a refresh, an action or a call of yours. Apply the three lists of ids to your own copy, or read everything again with [List accounts](#account__list-accounts).
    x-scopes: [pay-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./task.yaml#/MerchantEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: pay-link-accounts-updated
                  data:
                    type: object
                    description: What changed.
                    required: [createdAccountIds, updatedAccountIds, deletedAccountIds, accounts]
                    properties:
                      createdAccountIds:
                        type: array
                        description: The ids of the new accounts.
                        items:
                          type: string
                        examples: [[65f1b4d08c3fe20017b9a240]]
                      updatedAccountIds:
                        type: array
                        description: The ids of the accounts that changed.
                        items:
                          type: string
                        examples: [[]]
                      deletedAccountIds:
                        type: array
                        description: The ids of the accounts that are gone.
                        items:
                          type: string
                        examples: [[]]
                      accounts:
                        type: array
                        description: The new and changed accounts, in full.
                        items:
                          $ref: ../schemas/account.yaml#/Account
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
