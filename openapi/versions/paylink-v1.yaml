openapi: '3.1.0'

info:
  title: paylink API
  version: '1.0.0'
  description: >-
    Read and manage a user's accounts at merchants and subscription services with their permission. Every request names its user in `user-identifier`. A request without a version header is handled as this version, which is maintained but gains no new features.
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
      An action changes an account, for example by canceling a plan. Transact runs it, and the API keeps its history.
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
        - $ref: '#/components/parameters/UserIdentifierHeader'
        - name: companyId
          in: query
          description: Return only the accounts at this merchant.
          schema:
            type: string
          example: 64c2f9b83e7ad10009c5d771
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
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
                      $ref: '#/components/schemas/Account'
                  nextCursor:
                    $ref: '#/components/schemas/NextCursor'
        '400':
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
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
        - $ref: '#/components/parameters/UserIdentifierHeader'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [company]
              properties:
                company:
                  type: string
                  description: The id of the merchant.
            example:
              company: 64c2f9b83e7ad10009c5d771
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
                    $ref: '#/components/schemas/Account'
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
                  connectionStatus: initial
                  processing: false
                  actions:
                    - actionId: 65f1b4d18c3fe20017b9a29b
                      type: connect-account
                      automated: false
        '400':
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
  /pay-link/accounts/:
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
        - $ref: '#/components/parameters/UserIdentifierHeader'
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
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
  /pay-link/accounts/{id}:
    get:
      tags: [Account]
      operationId: getAccount
      summary: Get an account
      description: >-
        Returns one account as it was last read. Call it just before you show actions, because their ids can change. While `processing` is true, newer data is on its way.
      security:
        - apiKey: []
          apiSecret: []
        - publicToken: []
      parameters:
        - $ref: '#/components/parameters/UserIdentifierHeader'
        - $ref: '#/components/parameters/AccountId'
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema:
                type: object
                required: [account]
                properties:
                  account:
                    $ref: '#/components/schemas/Account'
        '400':
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
    delete:
      tags: [Account]
      operationId: deleteAccount
      summary: Delete an account
      description: >-
        Erases one account, with its data, saved session and action history. The subscription itself goes on; to end it, run the `cancel-plan` action first.
      security:
        - apiKey: []
          apiSecret: []
        - publicToken: []
      parameters:
        - $ref: '#/components/parameters/UserIdentifierHeader'
        - $ref: '#/components/parameters/AccountId'
      responses:
        '200':
          $ref: '#/components/responses/Success'
        '400':
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
  /pay-link/action-history:
    get:
      tags: [Action]
      operationId: listActionHistory
      summary: List action history
      description: >-
        Lists the actions that were run on the user's accounts, newest first, with the outcome of each. Use it to show the user what was changed and when.
      security:
        - apiKey: []
          apiSecret: []
        - publicToken: []
      parameters:
        - $ref: '#/components/parameters/UserIdentifierHeader'
        - name: accountId
          in: query
          description: >-
            Return only the actions of this account. By default, every account of the user is included.
          schema:
            type: string
          example: 65f1b4d08c3fe20017b9a240
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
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
                      $ref: '#/components/schemas/ActionRecord'
                  nextCursor:
                    $ref: '#/components/schemas/NextCursor'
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
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
  /pay-link/financial-transactions/find-company:
    post:
      tags: [Transaction]
      operationId: findCompany
      summary: Find the company behind transactions
      description: >-
        Matches bank transactions to merchants and stores them for the user. Stored transactions feed [List recurring transactions](#transaction__list-recurring-transactions). Sending an `id` again replaces the earlier transaction, so a retry is safe.
      parameters:
        - $ref: '#/components/parameters/UserIdentifierHeader'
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
                  maxItems: 100
                  items:
                    $ref: '#/components/schemas/Transaction'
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
                      $ref: '#/components/schemas/MatchedTransaction'
        '400':
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
  /pay-link/recurring-financial-transactions:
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
        - $ref: '#/components/parameters/UserIdentifierHeader'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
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
                      $ref: '#/components/schemas/RecurringTransaction'
                  nextCursor:
                    $ref: '#/components/schemas/NextCursor'
        '400':
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
  /pay-link/financial-transactions/most-recent:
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
        - $ref: '#/components/parameters/UserIdentifierHeader'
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
                      $ref: '#/components/schemas/MatchedTransaction'
        '400':
          $ref: '#/components/responses/UnknownUser'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/ValidationFailed'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'

webhooks:
  task-status-updated:
    post:
      tags: [Task events]
      operationId: taskStatusUpdated
      summary: Task status updated
      description: >-
        Fires each time a task changes state. It is the record of the outcome, because a task can go on after the user closes Transact. Once you have seen `completed` or `failed`, ignore a late `queued` or `processing`. The event holds no account data; that comes with `pay-link-accounts-updated`.
      x-scopes: [pay-link]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - allOf:
                    - $ref: '#/components/schemas/MerchantEvent'
                    - $ref: '#/components/schemas/TaskContext'
                    - type: object
                      required: [product]
                      properties:
                        product:
                          $ref: '#/components/schemas/PaylinkProduct'
                - type: object
                  required: [eventType, data]
                  properties:
                    eventType:
                      type: string
                      description: The name of the event.
                      const: task-status-updated
                    data:
                      type: object
                      description: The change.
                      required: [status]
                      properties:
                        previousStatus:
                          description: The state before the change. It is absent for a task that was just queued.
                          allOf:
                            - $ref: '#/components/schemas/TaskStatus'
                          examples: [processing]
                        status:
                          description: The state after the change.
                          allOf:
                            - $ref: '#/components/schemas/TaskStatus'
                          examples: [completed]
                        reason:
                          $ref: '#/components/schemas/FailureReason'
                        flow:
                          $ref: '#/components/schemas/ActionType'
                          description: For a task that runs an action, which one.
                        managedBy:
                          $ref: '#/components/schemas/BillingPartner'
                        paymentMethod:
                          type: object
                          description: For a completed switch, the payment method now on file.
                          required: [type, lastFour]
                          properties:
                            type:
                              type: string
                              description: The kind of payment method.
                              enum: [card, bank]
                            lastFour:
                              type: string
                              description: The last four digits of the number.
                              examples: ['1111']
            examples:
              completed:
                summary: Completed
                value:
                  eventType: task-status-updated
                  eventTime: '2026-03-09T14:32:10Z'
                  user:
                    _id: 65f0a1c47be2d90013a4c801
                    identifier: user-1042
                  company:
                    _id: 64c2f9b83e7ad10009c5d771
                    name: Moonreel
                  task: 65f1b5c48c3fe20017b9a31d
                  taskWorkflow: 65f0a2e87be2d90013a4c8c7
                  publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                  product: switch
                  metadata:
                    campaign: spring-welcome
                  data:
                    previousStatus: processing
                    status: completed
                    paymentMethod:
                      type: card
                      lastFour: '1111'
              queued:
                summary: Queued
                value:
                  eventType: task-status-updated
                  eventTime: '2026-03-09T14:31:22Z'
                  user:
                    _id: 65f0a1c47be2d90013a4c801
                    identifier: user-1042
                  company:
                    _id: 64c2f9b83e7ad10009c5d771
                    name: Moonreel
                  task: 65f1b5c48c3fe20017b9a31d
                  taskWorkflow: 65f0a2e87be2d90013a4c8c7
                  publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                  product: switch
                  metadata:
                    campaign: spring-welcome
                  data:
                    status: queued
              processing:
                summary: Processing
                value:
                  eventType: task-status-updated
                  eventTime: '2026-03-09T14:31:24Z'
                  user:
                    _id: 65f0a1c47be2d90013a4c801
                    identifier: user-1042
                  company:
                    _id: 64c2f9b83e7ad10009c5d771
                    name: Moonreel
                  task: 65f1b5c48c3fe20017b9a31d
                  taskWorkflow: 65f0a2e87be2d90013a4c8c7
                  publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                  product: switch
                  metadata:
                    campaign: spring-welcome
                  data:
                    previousStatus: queued
                    status: processing
              failed:
                summary: Failed
                value:
                  eventType: task-status-updated
                  eventTime: '2026-03-09T14:32:10Z'
                  user:
                    _id: 65f0a1c47be2d90013a4c801
                    identifier: user-1042
                  company:
                    _id: 64c2f9b83e7ad10009c5d771
                    name: Moonreel
                  task: 65f1b5c48c3fe20017b9a31d
                  taskWorkflow: 65f0a2e87be2d90013a4c8c7
                  publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                  product: switch
                  metadata:
                    campaign: spring-welcome
                  data:
                    previousStatus: processing
                    status: failed
                    reason: payment-method-declined
      responses:
        '200':
          $ref: '#/components/responses/Acknowledged'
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
                - $ref: '#/components/schemas/MerchantEvent'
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
                            $ref: '#/components/schemas/Account'
      responses:
        '200':
          $ref: '#/components/responses/Acknowledged'
  maintenance-mode:
    post:
      tags: [Maintenance events]
      operationId: maintenanceMode
      summary: Maintenance mode
      description: >-
        Fires when a company goes into maintenance, and again when it comes out. It concerns no single user. Use it to hide the company in your own screens for that time.
      x-scopes: [user-link, pay-link]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - allOf:
                    - $ref: '#/components/schemas/Event'
                    - type: object
                      required: [company]
                      properties:
                        company:
                          $ref: '#/components/schemas/Merchant'
                - type: object
                  required: [eventType, data]
                  properties:
                    eventType:
                      type: string
                      description: The name of the event.
                      const: maintenance-mode
                    data:
                      type: object
                      description: The state of the company.
                      required: [status, products]
                      properties:
                        status:
                          type: string
                          description: Whether tasks can run.
                          enum: [maintenance, operational]
                          x-enumDescriptions:
                            maintenance: New tasks for the listed products fail with `system-unavailable`.
                            operational: The listed products work again.
                        products:
                          type: array
                          description: The products that are affected.
                          items:
                            type: string
                          examples: [[switch, present]]
      responses:
        '200':
          $ref: '#/components/responses/Acknowledged'

components:
  securitySchemes:
    apiKey:
      type: apiKey
      in: header
      name: x-api-key
      description: >-
        Your API key, from the console. Each environment has its own. Send it with the API secret.
    apiSecret:
      type: apiKey
      in: header
      name: x-api-secret
      description: >-
        One of your API secrets. Keep it on your servers and out of apps and browsers.
    publicToken:
      type: apiKey
      in: header
      name: x-public-token
      description: >-
        A short-lived token for one user. It is safe in an app or a browser and reaches only the data of that user.
  schemas:
    TaskStatus:
      type: string
      description: Where a task stands. `completed` and `failed` are final.
      enum: [queued, processing, failed, completed]
      x-enumDescriptions:
        queued: The task is accepted and has not started.
        processing: The task is signing in or doing its work. It may be waiting for the user.
        failed: The task ended without doing its work. The failure reason says why.
        completed: The task did its work.
    FailureReason:
      description: Why a task failed. It is present only on a failure.
      anyOf:
        - $ref: '#/components/schemas/SharedFailureReason'
        - $ref: '#/components/schemas/MerchantFailureReason'
    ErrorCode:
      type: integer
      description: What went wrong. The first three digits are the HTTP status.
      enum:
        - 40001
        - 40002
        - 40011
        - 40012
        - 40020
        - 40021
        - 40030
        - 40101
        - 40102
        - 40103
        - 40401
        - 42201
        - 42901
        - 50001
      x-enumDescriptions:
        '40001': The body is not valid JSON. Correct it before you send it again.
        '40002': The cursor is unknown or has expired. Start again from the first page.
        '40011': >-
          No user has this identifier in this environment. Create an access token for the user first.
        '40012': >-
          The idempotency key was used with a different body. Use a new key for a new request.
        '40020': >-
          The resource is not in a state that allows the request. Read it again and check its state.
        '40021': >-
          The user has to sign in again before the work can start. Open Transact for them.
        '40030': >-
          The request carried a card number to the API host. Send it to the card-data host.
        '40101': The credentials are missing, wrong or meant for the other environment.
        '40102': The public token has expired or was revoked. Create a new one.
        '40103': The credentials are valid but do not cover this operation, product or user.
        '40401': Nothing with this id exists in this environment.
        '42201': A parameter, header or body field is invalid. `errors` lists each problem.
        '42901': The rate limit is used up. Wait for the number of seconds in `Retry-After`.
        '50001': >-
          The request failed on the server. Retry with a growing delay and the same idempotency key.
      x-enumCauses:
        40001: malformed-body
        40002: bad-cursor
        40011: unknown-user
        40012: reused-key
        40020: wrong-state
        40021: sign-in-needed
        40030: wrong-host
        40101: bad-credentials
        40102: expired-token
        40103: not-covered
        40401: not-found
        42201: invalid-request
        42901: rate-limited
        50001: server-error
    SandboxUsername:
      description: >-
        A username that selects a scenario in Sandbox. Any password passes. Add `@example.com` where the form asks for an email address.
      anyOf:
        - $ref: '#/components/schemas/SharedSandboxUsername'
        - type: string
          description: A merchant test user.
          enum: [test-declined, test-inactive, test-partner-billed, test-auth-expired]
          x-enumDescriptions:
            test-declined: Has the new card refused, so a switch fails with `payment-method-declined`.
            test-inactive: Has no active plan, and the task fails with `subscription-inactive`.
            test-partner-billed: >-
              Pays through an app store, and the task fails with `subscription-managed-by-partner-provider`.
            test-auth-expired: Connects, but every later action fails with `auth-expired`.
    ActionType:
      type: string
      description: What an action does.
      enum: [cancel-plan, change-plan, connect-account, refresh, view-account]
      x-enumDescriptions:
        cancel-plan: Ends a plan, usually at the close of the period that is paid for.
        change-plan: Moves the user to another plan of the same merchant.
        connect-account: Signs the user in to the merchant and reads the account.
        refresh: Reads a connected account again.
        view-account: Opens the account on the merchant's site, already signed in.
    DeliveryHeaders:
      type: object
      description: >-
        The headers of every delivery. A delivery is a POST in CloudEvents binary mode, with the event as its JSON body.
      required:
        - content-type
        - x-hmac-signature-sha-256
        - ce-specversion
        - ce-id
        - ce-time
        - ce-source
        - ce-type
      properties:
        content-type:
          type: string
          description: The media type of the body.
          const: application/json
        x-hmac-signature-sha-256:
          type: string
          description: >-
            The HMAC-SHA256 of the raw body, keyed with your API secret, in lowercase hex. Compute it over the bytes as received, and compare in constant time.
          pattern: ^[0-9a-f]{64}$
          examples: [5c1e9a7f03b84d62e7a0c3f9184b6d25f0e8a47c9b31d6025a7e4c8f1b093d6e]
        ce-specversion:
          type: string
          description: The CloudEvents version.
          const: '1.0'
        ce-id:
          type: string
          format: uuid
          description: >-
            The id of the event. It is the same on every retry, so use it to drop duplicates.
          examples: [e41b7c08-6d2f-4a93-b5e0-7f18c2d9a364]
        ce-time:
          type: string
          format: date-time
          description: When the event happened. It equals `eventTime` in the body.
          examples: ['2026-03-09T14:32:10Z']
        ce-source:
          type: string
          description: The sender, as a reversed domain name.
          examples: [com.example]
        ce-type:
          type: string
          description: The source, a dot and the name of the event.
          examples: [com.example.task-status-updated]
    AccountStatus:
      type: string
      description: The state of the connection to the merchant.
      enum: [initial, connected, disconnected]
      x-enumDescriptions:
        initial: The account is known, but the user has not signed in to it.
        connected: The user has signed in, and the account can be read and changed.
        disconnected: >-
          The session has ended. The data stays as last read until the user signs in again.
      examples: [connected]
    Branding:
      type: object
      description: The logo and color to show beside the name.
      required: [logo]
      properties:
        color:
          type: string
          description: The main brand color, as a CSS hex value.
          examples: ['#2f6f5e']
        logo:
          type: object
          description: The logo.
          required: [url]
          properties:
            url:
              type: string
              format: uri
              description: The address of the image.
              examples: ['https://cdn.example.com/logos/7f3a91.svg']
            backgroundColor:
              type: string
              description: The color to draw behind the image, as a CSS hex value.
              examples: ['#ffffff']
    Merchant:
      type: object
      description: A merchant or subscription service.
      required: [_id, name]
      properties:
        _id:
          type: string
          description: The id of the company.
          examples: [64c2f9b83e7ad10009c5d771]
        name:
          type: string
          description: The name to show.
          examples: [Moonreel]
        branding:
          $ref: '#/components/schemas/Branding'
    BillingPartner:
      type: object
      description: >-
        The partner that bills on the merchant's behalf, such as an app store. It is absent when the merchant bills the user itself.
      required: [_id, name]
      properties:
        _id:
          type: string
          description: The id of the partner company.
          examples: [64c2fa413e7ad10009c5d7e3]
        name:
          type: string
          description: The name to show.
          examples: [Pebblegate App Store]
        branding:
          $ref: '#/components/schemas/Branding'
    BillingCycle:
      type: string
      description: How often the charge recurs.
      enum: [monthly, weekly, quarterly, yearly]
    Plan:
      type: object
      description: A part of an account that can be changed or canceled by itself.
      required: [description, status]
      properties:
        description:
          type: string
          description: The name of the plan.
          examples: [Standard]
        amount:
          type: number
          description: The price for each billing cycle.
          examples: [15.99]
        status:
          type: string
          description: The state of the plan.
          enum: [active, inactive, paused, cancelled]
        freeTrial:
          type: boolean
          description: Whether the plan is in a free trial.
          examples: [false]
        pendingChange:
          type: object
          description: A change that is accepted but not yet in effect.
          required: [startDate]
          properties:
            startDate:
              type: string
              format: date
              description: The day on which it takes effect.
              examples: ['2026-03-18']
    AccountData:
      type: object
      description: >-
        What was read from the merchant. It is absent before the first sign-in, and a field is absent if the merchant does not show it. Amounts are in US dollars.
      properties:
        sourceId:
          type: string
          description: The merchant's own id for the account.
          examples: [MR-58204417]
        type:
          type: string
          description: The kind of service.
          enum: [subscription, streaming, telecom, utility, insurance, other]
          examples: [streaming]
        identities:
          type: array
          description: The people named on the account.
          items:
            type: object
            description: One person.
            properties:
              name:
                type: string
                description: The full name.
                examples: [Dana Okafor]
              email:
                type: string
                format: email
                description: The email address.
                examples: [dana.okafor@example.com]
              phone:
                type: string
                description: The phone number, in E.164 format.
                examples: ['+16145550142']
        billing:
          type: object
          description: The next bill.
          properties:
            accountNumber:
              type: string
              description: The account number on the bill.
              examples: ['58204417']
            amount:
              type: number
              description: The amount due.
              examples: [15.99]
            dueDate:
              type: string
              format: date
              description: The day on which it is due.
              examples: ['2026-03-18']
            autopay:
              type: object
              description: Automatic payment of the bill.
              properties:
                status:
                  type: string
                  description: Whether the bill is paid automatically.
                  enum: [enabled, disabled]
                cycle:
                  $ref: '#/components/schemas/BillingCycle'
        items:
          type: array
          description: The lines of the next bill.
          items:
            type: object
            description: One line.
            properties:
              description:
                type: string
                description: What is charged for.
                examples: ['Standard plan, March 18 to April 17']
              amount:
                type: number
                description: The amount. A credit is negative.
                examples: [15.99]
        history:
          type: array
          description: Past bills, newest first, for up to 12 months.
          items:
            type: object
            description: One past bill.
            properties:
              date:
                type: string
                format: date
                description: The day on which it was charged.
                examples: ['2026-02-18']
              amount:
                type: number
                description: The amount.
                examples: [15.99]
              status:
                type: string
                description: What became of the bill.
                enum: [paid, unpaid, refunded]
        paymentMethods:
          type: array
          description: The payment methods on file.
          items:
            type: object
            description: One payment method.
            properties:
              type:
                type: string
                description: The kind of payment method.
                enum: [card, bank, wallet]
              lastFour:
                type: string
                description: The last four digits of the number.
                examples: ['1111']
              brand:
                type: string
                description: The card network or bank, as the merchant names it.
                examples: [Alder Creek Bank]
              isPrimary:
                type: boolean
                description: Whether the merchant charges this one first.
                examples: [true]
        plans:
          type: array
          description: The plans on the account.
          items:
            $ref: '#/components/schemas/Plan'
    Action:
      type: object
      description: Something that the user can do with an account.
      required: [actionId, type, automated]
      properties:
        actionId:
          type: string
          description: >-
            The id to pass to Transact. It can change when the account is read again, so do not store it.
          examples: [65f1b4d28c3fe20017b9a2f6]
        type:
          $ref: '#/components/schemas/ActionType'
        automated:
          type: boolean
          description: >-
            Whether the action runs in the background. Otherwise the user finishes it on the merchant's site.
          examples: [true]
        disabled:
          type: boolean
          description: Whether the action is unavailable for now, such as during maintenance.
          examples: [false]
    Account:
      type: object
      description: One login of the user at one merchant.
      required: [_id, name, company, type, connectionStatus, processing, actions]
      properties:
        _id:
          type: string
          description: The id of the account.
          examples: [65f1b4d08c3fe20017b9a240]
        name:
          type: string
          description: The name to show for the account.
          examples: [Moonreel]
        company:
          $ref: '#/components/schemas/Merchant'
        managedBy:
          $ref: '#/components/schemas/BillingPartner'
        type:
          type: string
          description: Where the account came from.
          enum: [linked, detected, manual]
          x-enumDescriptions:
            linked: The user signed in to the merchant.
            detected: It was inferred from recurring transactions.
            manual: You created it through the API.
        connectionStatus:
          $ref: '#/components/schemas/AccountStatus'
        processing:
          type: boolean
          description: Whether a task is reading or changing the account now.
          examples: [false]
        lastSyncedAt:
          type: string
          format: date-time
          description: When the account was last read. It is absent before the first sign-in.
          examples: ['2026-03-09T14:32:10Z']
        account:
          $ref: '#/components/schemas/AccountData'
        actions:
          type: array
          description: What the user can do with the account now.
          items:
            $ref: '#/components/schemas/Action'
      examples:
        - _id: 65f1b4d08c3fe20017b9a240
          name: Moonreel
          company:
            _id: 64c2f9b83e7ad10009c5d771
            name: Moonreel
            branding:
              color: '#2f6f5e'
              logo:
                url: https://cdn.example.com/logos/7f3a91.svg
                backgroundColor: '#ffffff'
          type: linked
          connectionStatus: connected
          processing: false
          lastSyncedAt: '2026-03-09T14:32:10Z'
          account:
            sourceId: MR-58204417
            type: streaming
            identities:
              - name: Dana Okafor
                email: dana.okafor@example.com
            billing:
              accountNumber: '58204417'
              amount: 15.99
              dueDate: '2026-03-18'
              autopay:
                status: enabled
                cycle: monthly
            items:
              - description: Standard plan, March 18 to April 17
                amount: 15.99
            history:
              - date: '2026-02-18'
                amount: 15.99
                status: paid
            paymentMethods:
              - type: card
                lastFour: '1111'
                brand: Alder Creek Bank
                isPrimary: true
            plans:
              - description: Standard
                amount: 15.99
                status: active
                freeTrial: false
          actions:
            - actionId: 65f1b4d28c3fe20017b9a2f6
              type: cancel-plan
              automated: true
              disabled: false
    NextCursor:
      type: [string, 'null']
      description: Pass this as `cursor` to get the next page. It is `null` on the last page.
      examples: [null]
    Error:
      type: object
      description: The body of every error answer.
      required: [message, code]
      properties:
        message:
          type: string
          description: An explanation for your logs. The wording can change, so branch on `code`.
          examples: [No user has the identifier user-1042.]
        code:
          $ref: '#/components/schemas/ErrorCode'
    ValidationEntry:
      type: object
      description: One rule that a value broke.
      required: [path, keyword, message, params]
      properties:
        path:
          type: string
          description: Where the value stands, with dots between levels.
          examples: [identifier]
        keyword:
          type: string
          description: The rule that failed, such as `required`, `type`, `enum` or `minLength`.
          examples: [minLength]
        message:
          type: string
          description: What the rule expects.
          examples: [must have at least 1 character]
        params:
          type: object
          description: The settings of the rule, such as `limit`, `type` or `allowedValues`.
          examples:
            - limit: 1
          additionalProperties: true
    ValidationError:
      description: An error that lists the invalid values.
      allOf:
        - $ref: '#/components/schemas/Error'
        - type: object
          required: [errors]
          properties:
            errors:
              type: array
              description: One entry for each problem.
              minItems: 1
              items:
                $ref: '#/components/schemas/ValidationEntry'
    SharedFailureReason:
      type: string
      description: A reason that a task of either product can fail with.
      enum:
        - bad-credentials
        - account-lockout
        - system-unavailable
        - device-disconnected
        - user-abandon
        - unknown-error
      x-enumDescriptions:
        bad-credentials: >-
          The username or password was refused. A retry helps once the user corrects or resets it.
        account-lockout: >-
          The account is locked after too many sign-in attempts. A retry helps only after the user unlocks it.
        system-unavailable: The outside system is down or under maintenance. A retry helps later.
        device-disconnected: >-
          The user's device went offline, or the app was force-closed, while the task needed it. A retry helps once the device is back online.
        user-abandon: >-
          The user left a verification prompt unanswered. A retry helps when they have time to finish.
        unknown-error: >-
          The task failed for a cause that could not be identified. One retry may help; if it fails again, offer another way.
    MerchantFailureReason:
      type: string
      description: A reason that only a merchant task can fail with.
      enum:
        - auth-expired
        - subscription-inactive
        - subscription-managed-by-partner-provider
        - payment-method-locked
        - payment-method-not-supported
        - payment-method-insufficient-funds
        - payment-method-limit-reached
        - payment-method-declined
        - payment-token-expired
        - payment-switch-unsuccessful
      x-enumDescriptions:
        auth-expired: >-
          The saved session with the merchant ended before the action ran. A retry helps after the user signs in again.
        subscription-inactive: >-
          The account has no active subscription. A retry helps only after the user restarts it.
        subscription-managed-by-partner-provider: >-
          A partner, such as an app store, bills for the subscription. A retry does not help; run the task at the partner in `managedBy`.
        payment-method-locked: >-
          The merchant does not allow a change now, often because a payment is in progress. A retry helps in a day or two.
        payment-method-not-supported: >-
          The merchant does not accept this kind of card or account. A retry helps only with another payment method.
        payment-method-insufficient-funds: >-
          The merchant's test charge failed for lack of funds. A retry helps after the account is funded.
        payment-method-limit-reached: >-
          The account holds as many payment methods as the merchant allows. A retry helps after the user removes one.
        payment-method-declined: >-
          The issuer declined the payment method. A retry helps after its details are corrected or it is unblocked.
        payment-token-expired: >-
          The stored card details expired before they were used. A retry helps after you send the card again.
        payment-switch-unsuccessful: >-
          The merchant took the form but did not save the new payment method. One retry may help.
    ActionRecord:
      type: object
      description: One run of an action.
      required: [_id, accountId, type, status, createdAt]
      properties:
        _id:
          type: string
          description: The id of the record.
          examples: [65f1b6a78c3fe20017b9a3c1]
        accountId:
          type: string
          description: The id of the account.
          examples: [65f1b4d08c3fe20017b9a240]
        task:
          type: string
          description: The id of the task that ran the action.
          examples: [65f1b6a68c3fe20017b9a3b8]
        type:
          $ref: '#/components/schemas/ActionType'
        automated:
          type: boolean
          description: Whether the action ran in the background.
          examples: [true]
        status:
          $ref: '#/components/schemas/TaskStatus'
        failReason:
          $ref: '#/components/schemas/FailureReason'
        createdAt:
          type: string
          format: date-time
          description: When the user started the action.
          examples: ['2026-03-09T14:31:22Z']
    Transaction:
      type: object
      description: A charge on a card or bank account of the user.
      required: [id, description, amount, date]
      properties:
        id:
          type: string
          description: Your own id for the transaction.
          minLength: 1
          maxLength: 128
          examples: [txn-88213]
        description:
          type: string
          description: The text on the bank statement, unchanged.
          minLength: 1
          maxLength: 255
          examples: [MOONREEL.EXAMPLE.COM 0218 OH]
        amount:
          type: number
          description: The US dollars charged. A refund is negative.
          examples: [15.99]
        date:
          type: string
          format: date
          description: The day on which it posted.
          examples: ['2026-02-18']
    MatchedTransaction:
      description: A transaction with the merchant that made it.
      allOf:
        - $ref: '#/components/schemas/Transaction'
        - type: object
          properties:
            company:
              $ref: '#/components/schemas/Merchant'
              description: The merchant. It is absent if none matched.
            confidence:
              type: string
              description: How sure the match is. Ask the user to confirm a `LOW` one.
              enum: [HIGH, LOW]
    RecurringTransaction:
      type: object
      description: A charge that repeats.
      required: [_id, company, amount, cycle, lastDate]
      properties:
        _id:
          type: string
          description: The id of the series.
          examples: [65f1b2158c3fe20017b9a118]
        company:
          $ref: '#/components/schemas/Merchant'
        accountId:
          type: string
          description: The id of the account at this merchant, if there is one.
          examples: [65f1b4d08c3fe20017b9a240]
        amount:
          type: number
          description: The US dollars of the latest charge.
          examples: [15.99]
        cycle:
          $ref: '#/components/schemas/BillingCycle'
        lastDate:
          type: string
          format: date
          description: The day of the latest charge.
          examples: ['2026-02-18']
        nextExpectedDate:
          type: string
          format: date
          description: The day on which the next charge is expected.
          examples: ['2026-03-18']
        transactionIds:
          type: array
          description: Your ids of the transactions in the series, newest first.
          items:
            type: string
          examples: [[txn-88213, txn-84077, txn-79950]]
    Event:
      type: object
      description: What every event carries.
      required: [eventType, eventTime]
      properties:
        eventType:
          type: string
          description: The name of the event.
        eventTime:
          type: string
          format: date-time
          description: >-
            When the event happened. Events can arrive out of order, so order them by this.
          examples: ['2026-03-09T14:32:10Z']
    UserIdentifier:
      type: string
      description: >-
        Your own id for the user. Use a value that never changes and holds no personal data.
      minLength: 1
      maxLength: 128
      examples: [user-1042]
    EventUser:
      type: object
      description: The user whom the event concerns.
      required: [_id, identifier]
      properties:
        _id:
          type: string
          description: The id that %brand% gave the user.
          examples: [65f0a1c47be2d90013a4c801]
        identifier:
          $ref: '#/components/schemas/UserIdentifier'
        connected:
          type: boolean
          description: Whether the user has a working standing connection.
          examples: [true]
    MerchantEvent:
      description: An event about the merchant accounts of a user.
      allOf:
        - $ref: '#/components/schemas/Event'
        - type: object
          required: [user]
          properties:
            user:
              $ref: '#/components/schemas/EventUser'
            company:
              $ref: '#/components/schemas/Merchant'
    AuthenticationMethod:
      type: string
      description: How the task signed in.
      enum: [credentials, co-auth, linked-account]
      x-enumDescriptions:
        credentials: The user entered a username and password.
        co-auth: The user confirmed a code that was sent to their contact details on file.
        linked-account: A standing connection was used, without the user.
    Metadata:
      type: object
      description: >-
        Your own keys and values, up to 20 pairs. They come back unchanged in task events. Do not put personal data in them.
      maxProperties: 20
      additionalProperties:
        type: string
        description: A value of your own.
        maxLength: 255
      examples:
        - campaign: spring-welcome
    TaskContext:
      type: object
      description: The task that an event reports on.
      required: [task, taskWorkflow]
      properties:
        task:
          type: string
          description: The id of the task.
          examples: [65f1b5c48c3fe20017b9a31d]
        taskWorkflow:
          type: string
          description: The id of the workflow that the task belongs to.
          examples: [65f0a2e87be2d90013a4c8c7]
        publicToken:
          type: string
          format: uuid
          description: >-
            The public token that started the task. It is absent if your server or a schedule started it.
          examples: [b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604]
        authenticationMethod:
          $ref: '#/components/schemas/AuthenticationMethod'
        metadata:
          $ref: '#/components/schemas/Metadata'
    PaylinkProduct:
      type: string
      description: The product that a task runs.
      enum: [switch, present, paylink]
      x-enumDescriptions:
        switch: Changes the payment method on file.
        present: Reads bills and plans.
        paylink: Runs an action on an account, such as a cancellation.
    SharedSandboxUsername:
      type: string
      description: A test user of either product.
      enum:
        - test-good
        - test-bad
        - test-code-mfa
        - test-question-mfa
        - test-lockout
        - test-unavailable
        - test-unknown-error
      x-enumDescriptions:
        test-good: Signs in at once, and the task completes.
        test-bad: Is refused at sign-in, and the task fails with `bad-credentials`.
        test-code-mfa: Is asked for a one-time code. Any code passes, and the task completes.
        test-question-mfa: Is asked a security question. Any answer passes, and the task completes.
        test-lockout: Is locked out, and the task fails with `account-lockout`.
        test-unavailable: Meets an outage, and the task fails with `system-unavailable`.
        test-unknown-error: Signs in, and then the task fails with `unknown-error`.
  parameters:
    UserIdentifierHeader:
      name: user-identifier
      in: header
      required: true
      description: >-
        Your own id for the user, as given when their access token was created. With a public token, it must name the user of that token.
      schema:
        type: string
        minLength: 1
        maxLength: 128
      example: user-1042
    Limit:
      name: limit
      in: query
      description: The most items to return in one page.
      schema:
        type: integer
        minimum: 1
        maximum: 100
        default: 25
      example: 25
    Cursor:
      name: cursor
      in: query
      description: >-
        The `nextCursor` of the previous page. Leave it out for the first page, and keep the other parameters the same between pages. A cursor is valid for 24 hours.
      schema:
        type: string
      example: cGFnZToy
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        A value of your own, such as a UUID, that makes a retry safe. For 24 hours, a request with the same key and body gets the first answer again and starts no new work. The same key with another body fails with code `40012`. A `429` or `500` answer is not stored.
      schema:
        type: string
        minLength: 1
        maxLength: 255
      example: 3d5f8a20-91c4-4e7b-a6d3-0b2c7e41f958
    AccountId:
      name: id
      in: path
      required: true
      description: The `_id` of the account.
      schema:
        type: string
      example: 65f1b4d08c3fe20017b9a240
  responses:
    UnknownUser:
      description: The user is unknown, or the request cannot be carried out as it stands.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            message: No user has the identifier user-1042.
            code: 40011
    Unauthorized:
      description: The credentials are missing, wrong, expired or not enough for this request.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            message: The credentials are missing or wrong.
            code: 40101
    ValidationFailed:
      description: A parameter, header or body field is invalid.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ValidationError'
          example:
            message: The request is invalid.
            code: 42201
            errors:
              - path: identifier
                keyword: minLength
                message: must have at least 1 character
                params:
                  limit: 1
    TooManyRequests:
      description: >-
        The rate limit is used up. An API key may make 600 requests a minute in Production and 120 in Sandbox. A public token may make 60.
      headers:
        Retry-After:
          description: The number of seconds to wait before the next request.
          schema:
            type: integer
            minimum: 1
            maximum: 60
          example: 12
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            message: Too many requests. Try again in 12 seconds.
            code: 42901
    ServerError:
      description: The request failed on the server. Retry with a growing delay.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            message: The request could not be completed.
            code: 50001
    NotFound:
      description: An id in the request matches nothing in this environment.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            message: The resource was not found.
            code: 40401
    Success:
      description: The change was made.
      content:
        application/json:
          schema:
            type: object
            required: [success]
            properties:
              success:
                type: boolean
                description: Always `true`. A failure has an error status instead.
                examples: [true]
    Acknowledged:
      description: >-
        Answer with any 2xx status within 10 seconds. After any other outcome the delivery is tried up to 3 more times, 30 seconds apart.

x-documented-schemas:
  - $ref: '#/components/schemas/SandboxUsername'
  - $ref: '#/components/schemas/DeliveryHeaders'
