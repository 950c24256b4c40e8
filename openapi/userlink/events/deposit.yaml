deposit-accounts-synced:
  post:
    tags: [Deposit events]
    operationId: depositAccountsSynced
    summary: Deposit accounts synced
    description: Fires after every read of the deposit accounts, whether or not they changed.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: deposit-accounts-synced
                  data:
                    type: object
                    description: The deposit accounts.
                    required: [accounts]
                    properties:
                      accounts:
                        type: array
                        description: Every account that receives pay.
                        items:
                          $ref: ../schemas/worker.yaml#/DepositAccount
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

deposit-accounts-added:
  post:
    tags: [Deposit events]
    operationId: depositAccountsAdded
    summary: Deposit accounts added
    description: >-
      Fires when a refresh finds an account that was not in payroll before, at your bank or at another.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: deposit-accounts-added
                  data:
                    type: object
                    description: The deposit accounts.
                    required: [accounts]
                    properties:
                      accounts:
                        type: array
                        description: The new accounts.
                        items:
                          $ref: ../schemas/worker.yaml#/DepositAccount
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

deposit-accounts-updated:
  post:
    tags: [Deposit events]
    operationId: depositAccountsUpdated
    summary: Deposit accounts updated
    description: >-
      Fires when a refresh finds that the share of pay going to an account has changed.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: deposit-accounts-updated
                  data:
                    type: object
                    description: The deposit accounts.
                    required: [accounts]
                    properties:
                      accounts:
                        type: array
                        description: The changed accounts, with their new shares.
                        items:
                          $ref: ../schemas/worker.yaml#/DepositAccount
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

deposit-accounts-removed:
  post:
    tags: [Deposit events]
    operationId: depositAccountsRemoved
    summary: Deposit accounts removed
    description: Fires when a refresh finds that an account no longer receives pay.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: deposit-accounts-removed
                  data:
                    type: object
                    description: The deposit accounts.
                    required: [accounts]
                    properties:
                      accounts:
                        type: array
                        description: The removed accounts, as last seen.
                        items:
                          $ref: ../schemas/worker.yaml#/DepositAccount
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

deposit-switch-removed:
  post:
    tags: [Deposit events]
    operationId: depositSwitchRemoved
    summary: Deposit switch removed
    description: >-
      Fires when an account that one of your deposit tasks added is gone from payroll. It comes in addition to `deposit-accounts-removed`, and is your earliest sign that the deposits will stop.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollDataEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: deposit-switch-removed
                  data:
                    type: object
                    description: The switch that was undone.
                    required: [switchTask, account]
                    properties:
                      switchTask:
                        type: string
                        description: The id of the deposit task that added the account.
                        examples: [65c9d7107be2d90013a41f3e]
                      account:
                        $ref: ../schemas/worker.yaml#/DepositAccount
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
