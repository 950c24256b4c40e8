createTaskWorkflow:
  post:
    tags: [Task]
    operationId: createTaskWorkflow
    summary: Create a task workflow
    description: |-
      Starts one or more tasks for a user at a company, without Transact. The user signs in by
      co-auth, so their access token must have been created with `identity`.

      The call returns once the work is queued. When the payroll system sends the user a code,
      [Get task details](#task__get-task-details) shows a prompt; answer it with [Send a
      message to a task](#task__send-task-message). The outcome arrives as
      `task-status-updated`.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../../shared/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [identifier, companyId, tasks]
            properties:
              identifier:
                $ref: ../../shared/common.yaml#/UserIdentifier
              companyId:
                type: string
                description: The id of the company, from search or a pre-screen.
              connectorId:
                type: string
                description: The id of the payroll system. It defaults to the company's main one.
              tasks:
                type: array
                description: The tasks to run, in order.
                minItems: 1
                maxItems: 3
                items:
                  $ref: ../schemas/task.yaml#/TaskRequest
              metadata:
                $ref: ../../shared/common.yaml#/Metadata
          example:
            identifier: user-1042
            companyId: 64b7e5d21c9fa80008d3b6a4
            tasks:
              - operation: deposit
                distribution:
                  type: percent
                  amount: 25
              - operation: verify
    responses:
      '200':
        description: The workflow was queued.
        content:
          application/json:
            schema:
              $ref: ../schemas/task.yaml#/StartedWorkflow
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

createTaskWorkflowFromLinkedAccount:
  post:
    tags: [Task]
    operationId: createTaskWorkflowFromLinkedAccount
    summary: Create a workflow from a linked account
    description: >-
      Starts one or more tasks through a standing connection, without the user. Use it to refresh data on demand or to change a deposit. The linked account must be `valid` with `transactRequired` false; otherwise the call fails with code `40021`. The outcome arrives as `task-status-updated`.
    parameters:
      - $ref: ../../shared/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [linkedAccount, tasks]
            properties:
              linkedAccount:
                type: string
                description: The id of the linked account.
              tasks:
                type: array
                description: The tasks to run, in order.
                minItems: 1
                maxItems: 3
                items:
                  $ref: ../schemas/task.yaml#/TaskRequest
              metadata:
                $ref: ../../shared/common.yaml#/Metadata
          example:
            linkedAccount: 65f0a31b7be2d90013a4c913
            tasks:
              - operation: verify
    responses:
      '200':
        description: The workflow was queued.
        content:
          application/json:
            schema:
              $ref: ../schemas/task.yaml#/StartedWorkflow
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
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

sendTaskMessage:
  post:
    tags: [Task]
    operationId: sendTaskMessage
    summary: Send a message to a task
    description: >-
      Passes the user's answer, such as a one-time code, to a task that is waiting for it. Success means that the answer was delivered; if it was wrong, the task shows a new prompt. A prompt left for 5 minutes fails the task with `user-abandon`. A task that is not waiting answers with code `40020`.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [taskId, promptId, answer]
            properties:
              taskId:
                type: string
                description: The id of the waiting task.
              promptId:
                type: string
                description: The `_id` of `authentication.prompt` in the task details.
              answer:
                type: string
                description: What the user entered.
                minLength: 1
                maxLength: 255
          example:
            taskId: 65f0a2b37be2d90013a4c89f
            promptId: 65f0a2f47be2d90013a4c8e8
            answer: '482913'
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Success
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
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
