openapi: '3.1.0'

info:
  title: userlink API
  version: '1.0.0'
  description: >-
    Read and update a user's payroll data with their permission. Requests and answers are
    JSON, times are ISO 8601 in UTC, and amounts are US dollars.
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
      A public token lets Transact, or your own client code, act for one user without your
      API secret. Both products use these operations.
  - name: User
    description: >-
      A user is one of your customers, known by the identifier that you choose. [Creating
      an access token](#access-token__create-access-token) creates the user.
  - name: Company
    description: >-
      A company is an employer, payroll system or merchant that a user can sign in to.
  - name: Task
    description: >-
      A task runs one product for one user, and a workflow runs several tasks on one sign-in.
      Tasks run in the background and report their outcome by webhook.
  - name: Linked account
    description: >-
      A linked account is a standing connection to a payroll account. It lets you run later
      tasks without the user.
  - name: Data
    description: >-
      These operations return what tasks have read from payroll systems. A field is absent
      when the payroll system does not have it or your data scope leaves it out.
  - name: Webhook endpoint
    description: >-
      An endpoint is an address of yours that receives events. Sandbox and Production each
      have their own.
  - name: Secret
    description: >-
      An API secret authenticates your server and signs webhook deliveries. Several can be
      valid at once, so you can rotate them without downtime.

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

x-guides:
  - $ref: '#/components/schemas/SandboxUsername'
