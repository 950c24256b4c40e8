openapi: '3.1.0'

info:
  title: userlink API
  version: '1.0.0'
  description: >-
    Read and update a user's payroll data with their permission. Requests and answers are JSON, times are ISO 8601 in UTC, and amounts are US dollars.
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
  - name: Access token
    description: >-
      A public token lets Transact, or your own client code, act for one user without your API secret. Both products use these operations.
  - name: User
    description: >-
      A user is one of your customers, known by the identifier that you choose. [Creating an access token](#access-token__create-access-token) creates the user.
  - name: Company
    description: >-
      A company is an employer, payroll system or merchant that a user can sign in to.
  - name: Task
    description: >-
      A task runs one product for one user, and a workflow runs several tasks on one sign-in. Tasks run in the background and report their outcome by webhook.
  - name: Linked account
    description: >-
      A linked account is a standing connection to a payroll account. It lets you run later tasks without the user.
  - name: Data
    description: >-
      These operations return what tasks have read from payroll systems. A field is absent when the payroll system does not have it or your data scope leaves it out.
  - name: Webhook endpoint
    description: >-
      An endpoint is an address of yours that receives events. Sandbox and Production each have their own.
  - name: Secret
    description: >-
      An API secret authenticates your server. One that a webhook endpoint names is that endpoint's secret, and signs its deliveries. Several can be valid at once, so you can rotate them without downtime.
  - name: Task events
    description: >-
      These events follow a task from the queue to its outcome. Most integrations need only `task-status-updated`.
  - name: Linked account events
    description: >-
      These events tell you whether a standing connection works. They require continuous access.
  - name: Deposit events
    description: >-
      These events report where the user's pay goes. Changes are found by the refreshes of continuous access.
  - name: Worker data events
    description: >-
      These events report income, employment and identity. A `synced` event follows every read, and an `updated` event only a change.
  - name: Pay record events
    description: >-
      These events report statements, timesheets and tax forms. A `synced` event follows every read, and an `added` event only new records.
  - name: Employer events
    description: >-
      These events report the connection that an administrator makes to an employer's payroll system.
  - name: Employee events
    description: >-
      These events report the workers of a connected employer, and deductions from their pay.
  - name: Payroll run events
    description: >-
      These events follow each payday of a connected employer, from draft to payment.
  - name: Maintenance events
    description: These events tell you when a company cannot be reached for a time.

paths:
  /access-token:
    $ref: ./userlink/paths/access-token.yaml#/createAccessToken
  /access-token/{publicToken}/revoke:
    $ref: ./userlink/paths/access-token.yaml#/revokeAccessToken
  /user:
    $ref: ./userlink/paths/user.yaml#/users
  /user/{identifier}/end-monitoring:
    $ref: ./userlink/paths/user.yaml#/endMonitoring
  /user/{identifier}/tasks:
    $ref: ./userlink/paths/user-tasks.yaml#/listUserTasks
  /pre-screen:
    $ref: ./userlink/paths/user-tasks.yaml#/preScreenUser
  /company/search:
    $ref: ./userlink/paths/company.yaml#/searchCompanies
  /company/{companyId}:
    $ref: ./userlink/paths/company.yaml#/getCompany
  /task-workflow:
    $ref: ./userlink/paths/task-workflow.yaml#/createTaskWorkflow
  /task-workflow/from-linked-account:
    $ref: ./userlink/paths/task-workflow.yaml#/createTaskWorkflowFromLinkedAccount
  /task/message:
    $ref: ./userlink/paths/task-workflow.yaml#/sendTaskMessage
  /task/create:
    $ref: ./userlink/paths/task.yaml#/createTask
  /task/prescreen:
    $ref: ./userlink/paths/task.yaml#/prescreenTask
  /task/{taskId}/file/{fileId}/generate-url:
    $ref: ./userlink/paths/task.yaml#/generateFileUrl
  /task/{taskId}/details:
    $ref: ./userlink/paths/task-state.yaml#/getTaskDetails
  /task/{taskId}/status:
    $ref: ./userlink/paths/task-state.yaml#/getTaskStatus
  /linked-account/list/{identifier}:
    $ref: ./userlink/paths/linked-account.yaml#/listLinkedAccounts
  /linked-account/{identifier}:
    $ref: ./userlink/paths/linked-account.yaml#/getLinkedAccount
  /deposit-accounts/{identifier}:
    $ref: ./userlink/paths/worker-data.yaml#/getDepositAccounts
  /employment/{identifier}:
    $ref: ./userlink/paths/worker-data.yaml#/getEmployment
  /identity/{identifier}:
    $ref: ./userlink/paths/worker-data.yaml#/getIdentity
  /income/{identifier}:
    $ref: ./userlink/paths/worker-data.yaml#/getIncome
  /statements/{identifier}:
    $ref: ./userlink/paths/pay-data.yaml#/getStatements
  /timesheets/{identifier}:
    $ref: ./userlink/paths/pay-data.yaml#/getTimesheets
  /taxes/{identifier}:
    $ref: ./userlink/paths/pay-data.yaml#/getTaxes
  /employers/{_id}/refetch-data:
    $ref: ./userlink/paths/pay-data.yaml#/refetchEmployerData
  /webhooks/endpoints:
    $ref: ./userlink/paths/webhook-endpoint.yaml#/endpoints
  /webhooks/endpoints/{_id}:
    $ref: ./userlink/paths/webhook-endpoint.yaml#/endpoint
  /secrets:
    $ref: ./userlink/paths/secret.yaml#/secrets
  /secrets/{_id}:
    $ref: ./userlink/paths/secret.yaml#/deleteSecret

webhooks:
  task-status-updated:
    $ref: ./userlink/events/task-status.yaml#/task-status-updated
  task-status-patched:
    $ref: ./userlink/events/task-status.yaml#/task-status-patched
  task-authentication-status-updated:
    $ref: ./userlink/events/task.yaml#/task-authentication-status-updated
  task-workflow-finished:
    $ref: ./userlink/events/task.yaml#/task-workflow-finished
  conversion-opportunity-created:
    $ref: ./userlink/events/task.yaml#/conversion-opportunity-created
  linked-account-connected:
    $ref: ./userlink/events/linked-account.yaml#/linked-account-connected
  linked-account-refresh-failed:
    $ref: ./userlink/events/linked-account.yaml#/linked-account-refresh-failed
  linked-account-disconnected:
    $ref: ./userlink/events/linked-account.yaml#/linked-account-disconnected
  deposit-accounts-synced:
    $ref: ./userlink/events/deposit.yaml#/deposit-accounts-synced
  deposit-accounts-added:
    $ref: ./userlink/events/deposit.yaml#/deposit-accounts-added
  deposit-accounts-updated:
    $ref: ./userlink/events/deposit.yaml#/deposit-accounts-updated
  deposit-accounts-removed:
    $ref: ./userlink/events/deposit.yaml#/deposit-accounts-removed
  deposit-switch-removed:
    $ref: ./userlink/events/deposit.yaml#/deposit-switch-removed
  income-synced:
    $ref: ./userlink/events/worker.yaml#/income-synced
  income-updated:
    $ref: ./userlink/events/worker.yaml#/income-updated
  employment-synced:
    $ref: ./userlink/events/worker.yaml#/employment-synced
  employment-updated:
    $ref: ./userlink/events/worker.yaml#/employment-updated
  identity-synced:
    $ref: ./userlink/events/worker.yaml#/identity-synced
  identity-updated:
    $ref: ./userlink/events/worker.yaml#/identity-updated
  statements-synced:
    $ref: ./userlink/events/pay.yaml#/statements-synced
  statements-added:
    $ref: ./userlink/events/pay.yaml#/statements-added
  timesheets-synced:
    $ref: ./userlink/events/pay.yaml#/timesheets-synced
  timesheets-added:
    $ref: ./userlink/events/pay.yaml#/timesheets-added
  taxes-synced:
    $ref: ./userlink/events/pay.yaml#/taxes-synced
  taxes-added:
    $ref: ./userlink/events/pay.yaml#/taxes-added
  payroll-data-fetched:
    $ref: ./userlink/events/pay.yaml#/payroll-data-fetched
  employer-updated:
    $ref: ./userlink/events/employer.yaml#/employer-updated
  employer-synced:
    $ref: ./userlink/events/employer.yaml#/employer-synced
  employer-disconnected:
    $ref: ./userlink/events/employer.yaml#/employer-disconnected
  employee-created:
    $ref: ./userlink/events/employee.yaml#/employee-created
  employee-updated:
    $ref: ./userlink/events/employee.yaml#/employee-updated
  employee-terminated:
    $ref: ./userlink/events/employee.yaml#/employee-terminated
  employee-rehired:
    $ref: ./userlink/events/employee.yaml#/employee-rehired
  employee-deleted:
    $ref: ./userlink/events/employee.yaml#/employee-deleted
  employee-deduction-request-updated:
    $ref: ./userlink/events/deduction.yaml#/employee-deduction-request-updated
  payroll-run-created:
    $ref: ./userlink/events/payroll-run.yaml#/payroll-run-created
  payroll-run-updated:
    $ref: ./userlink/events/payroll-run.yaml#/payroll-run-updated
  payroll-run-processed:
    $ref: ./userlink/events/payroll-run.yaml#/payroll-run-processed
  payroll-run-paid:
    $ref: ./userlink/events/payroll-run.yaml#/payroll-run-paid
  payroll-run-reversed:
    $ref: ./userlink/events/payroll-run.yaml#/payroll-run-reversed
  payroll-run-cancelled:
    $ref: ./userlink/events/payroll-run.yaml#/payroll-run-cancelled
  maintenance-mode:
    $ref: ./userlink/events/maintenance.yaml#/maintenance-mode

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
      $ref: ./userlink/schemas/task.yaml#/FailureReason
    ErrorCode:
      $ref: ./shared/errors.yaml#/ErrorCode
    SandboxUsername:
      $ref: ./userlink/schemas/task.yaml#/SandboxUsername
    ResponseHeaders:
      $ref: ./shared/common.yaml#/ResponseHeaders
    DeliveryHeaders:
      $ref: ./shared/event.yaml#/DeliveryHeaders
    TransactConfig:
      $ref: ./userlink/sdk/config.yaml#/TransactConfig
    InteractionEvent:
      $ref: ./userlink/sdk/callbacks.yaml#/InteractionEvent
    InteractionName:
      $ref: ./userlink/sdk/callbacks.yaml#/InteractionName
    DataRequest:
      $ref: ./userlink/sdk/callbacks.yaml#/DataRequest
    DataResponse:
      $ref: ./userlink/sdk/callbacks.yaml#/DataResponse
    AuthStatusUpdate:
      $ref: ./userlink/sdk/callbacks.yaml#/AuthStatusUpdate
    TaskStatusUpdate:
      $ref: ./userlink/sdk/callbacks.yaml#/TaskStatusUpdate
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
  - $ref: '#/components/schemas/ResponseHeaders'
