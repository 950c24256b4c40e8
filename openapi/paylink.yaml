openapi: '3.1.0'

info:
  title: paylink API
  version: '2.0.0'
  description: >-
    Read and manage a user's accounts at merchants and subscription services with their permission. Every request names its user in `user-identifier` and selects this version with `x-api-version: v2`. Access tokens, company search, webhook endpoints and secrets are shared with userlink.
  x-olderVersions:
    v1:
      x-instead: Send `x-api-version` as `v2`, after you [migrate](/paylink/guides/migrate-to-v2).
      x-sunset: '2028-06-30'
  license:
    name: Terms of service
    url: https://www.example.com/terms

servers:
  - url: https://sandbox-api.example.com
    description: Sandbox
    x-host: api
    x-environment: sandbox
  - url: https://api.example.com
    description: Production
    x-host: api
    x-environment: production

security:
  - apiKey: []
    apiSecret: []

tags:
  - name: Account
    description: >-
      An account is one login of a user at one merchant. It holds the bills, plans and payment methods that were read there.
  - name: Action
    description: >-
      An action changes an account, for example by canceling a plan. Transact runs it; these operations cover its history and the suggestions that lead to it.
  - name: Transaction
    description: >-
      Send a user's bank transactions to learn which merchants they pay and which charges recur.
  - name: Task events
    description: >-
      These events follow a switch, a read or an action from the queue to its outcome.
  - name: Account events
    description: These events keep your copy of a user's accounts current.
  - name: Maintenance events
    description: These events tell you when a merchant cannot be reached for a time.

paths:
  /pay-link/accounts:
    $ref: ./paylink/paths/accounts.yaml#/accounts
  /pay-link/accounts/:
    $ref: ./paylink/paths/accounts.yaml#/deleteAllAccounts
  /pay-link/accounts/{id}:
    $ref: ./paylink/paths/account.yaml#/account
  /pay-link/action-history:
    $ref: ./paylink/paths/action.yaml#/listActionHistory
  /pay-link/suggestion-review:
    $ref: ./paylink/paths/action.yaml#/reviewSuggestion
  /pay-link/financial-transactions/find-company:
    $ref: ./paylink/paths/transaction.yaml#/findCompany
  /pay-link/recurring-financial-transactions:
    $ref: ./paylink/paths/transaction.yaml#/listRecurringTransactions
  /pay-link/financial-transactions/most-recent:
    $ref: ./paylink/paths/transaction.yaml#/getMostRecentTransactions

webhooks:
  task-status-updated:
    $ref: ./paylink/events/task.yaml#/task-status-updated
  pay-link-accounts-updated:
    $ref: ./paylink/events/account.yaml#/pay-link-accounts-updated
  maintenance-mode:
    $ref: ./paylink/events/maintenance.yaml#/maintenance-mode

components:
  securitySchemes:
    apiKey:
      $ref: ./shared/security.yaml#/apiKey
    apiSecret:
      $ref: ./shared/security.yaml#/apiSecret
    publicToken:
      $ref: ./shared/security.yaml#/publicToken
  schemas:
    TaskStatus:
      $ref: ./shared/task.yaml#/TaskStatus
    FailureReason:
      $ref: ./paylink/schemas/task.yaml#/FailureReason
    ErrorCode:
      $ref: ./shared/errors.yaml#/ErrorCode
    SandboxUsername:
      $ref: ./paylink/schemas/task.yaml#/SandboxUsername
    ActionType:
      $ref: ./shared/common.yaml#/ActionType
    DeliveryHeaders:
      $ref: ./shared/event.yaml#/DeliveryHeaders
    TransactConfig:
      $ref: ./paylink/sdk/config.yaml#/TransactConfig
    InteractionEvent:
      $ref: ./paylink/sdk/callbacks.yaml#/InteractionEvent
    InteractionName:
      $ref: ./paylink/sdk/callbacks.yaml#/InteractionName
    DataRequest:
      $ref: ./paylink/sdk/callbacks.yaml#/DataRequest
    DataResponse:
      $ref: ./paylink/sdk/callbacks.yaml#/DataResponse
    AuthStatusUpdate:
      $ref: ./paylink/sdk/callbacks.yaml#/AuthStatusUpdate
    TaskStatusUpdate:
      $ref: ./paylink/sdk/callbacks.yaml#/TaskStatusUpdate
    FinishEvent:
      $ref: ./shared/sdk-callbacks.yaml#/FinishEvent
    CloseEvent:
      $ref: ./shared/sdk-callbacks.yaml#/CloseEvent
    CloseReason:
      $ref: ./shared/sdk-callbacks.yaml#/CloseReason
    OpenUrlEvent:
      $ref: ./shared/sdk-callbacks.yaml#/OpenUrlEvent
    LoadError:
      $ref: ./shared/sdk-callbacks.yaml#/LoadError

x-sdk:
  - $ref: '#/components/schemas/TransactConfig'
  - $ref: '#/components/schemas/InteractionEvent'
  - $ref: '#/components/schemas/InteractionName'
  - $ref: '#/components/schemas/DataRequest'
  - $ref: '#/components/schemas/DataResponse'
  - $ref: '#/components/schemas/AuthStatusUpdate'
  - $ref: '#/components/schemas/TaskStatusUpdate'
  - $ref: '#/components/schemas/FinishEvent'
  - $ref: '#/components/schemas/CloseEvent'
  - $ref: '#/components/schemas/CloseReason'
  - $ref: '#/components/schemas/OpenUrlEvent'
  - $ref: '#/components/schemas/LoadError'

x-documented-schemas:
  - $ref: '#/components/schemas/SandboxUsername'
  - $ref: '#/components/schemas/DeliveryHeaders'
