getTaskDetails:
  get:
    tags: [Task]
    operationId: getTaskDetails
    summary: Get task details
    description: >-
      Returns a task with its product, its company and how far sign-in has come, including any prompt that it is waiting on. If you need only the state, [Get task status](#task__get-task-status) is smaller.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/TaskId
    responses:
      '200':
        description: The task.
        content:
          application/json:
            schema:
              $ref: ../schemas/task.yaml#/Task
            examples:
              completed:
                summary: Completed
                value:
                  _id: 65f0a2e97be2d90013a4c8d2
                  product: deposit
                  taskWorkflow: 65f0a2e87be2d90013a4c8c7
                  authentication:
                    authenticated: true
                    method: credentials
                  company:
                    _id: 64b7e5d21c9fa80008d3b6a4
                    name: Larkspur Grocers
                  status: completed
                  createdAt: '2026-03-09T14:31:22Z'
                  payrollDataAvailable: true
              queued:
                summary: Queued
                value:
                  _id: 65f0a2e97be2d90013a4c8d2
                  product: deposit
                  taskWorkflow: 65f0a2e87be2d90013a4c8c7
                  authentication:
                    authenticated: false
                    method: credentials
                  company:
                    _id: 64b7e5d21c9fa80008d3b6a4
                    name: Larkspur Grocers
                  status: queued
                  createdAt: '2026-03-09T14:31:22Z'
                  payrollDataAvailable: false
              processing:
                summary: Processing
                value:
                  _id: 65f0a2e97be2d90013a4c8d2
                  product: deposit
                  taskWorkflow: 65f0a2e87be2d90013a4c8c7
                  authentication:
                    authenticated: true
                    method: credentials
                  company:
                    _id: 64b7e5d21c9fa80008d3b6a4
                    name: Larkspur Grocers
                  status: processing
                  createdAt: '2026-03-09T14:31:22Z'
                  payrollDataAvailable: false
              failed:
                summary: Failed
                value:
                  _id: 65f0a1d97be2d90013a4c82e
                  product: deposit
                  taskWorkflow: 65f0a1d87be2d90013a4c823
                  authentication:
                    authenticated: false
                    method: credentials
                  company:
                    _id: 64b7e5d21c9fa80008d3b6a4
                    name: Larkspur Grocers
                  status: failed
                  createdAt: '2026-03-09T14:31:22Z'
                  payrollDataAvailable: false
                  failReason: bad-credentials
              prompt:
                summary: Waiting for a code
                value:
                  _id: 65f0a2b37be2d90013a4c89f
                  product: verify
                  taskWorkflow: 65f0a2b27be2d90013a4c894
                  authentication:
                    authenticated: false
                    method: co-auth
                    prompt:
                      _id: 65f0a2f47be2d90013a4c8e8
                      type: code
                      text: Enter the code sent to your phone.
                  company:
                    _id: 64b7e5d21c9fa80008d3b6a4
                    name: Larkspur Grocers
                  status: processing
                  createdAt: '2026-03-09T14:31:22Z'
                  payrollDataAvailable: false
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

getTaskStatus:
  get:
    tags: [Task]
    operationId: getTaskStatus
    summary: Get task status
    description: >-
      Returns the state of a task and, if it failed, the reason. The `task-status-updated` event tells you the same without polling. If you do poll, wait at least 2 seconds between calls and stop at `completed` or `failed`. Only `task-status-patched` can change a state after that.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - $ref: ../parameters.yaml#/TaskId
    responses:
      '200':
        description: The state of the task.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  description: The result.
                  required: [task]
                  properties:
                    task:
                      $ref: ../schemas/task.yaml#/TaskProgress
            examples:
              completed:
                summary: Completed
                value:
                  data:
                    task:
                      status: completed
                      createdAt: '2026-03-09T14:31:22Z'
                      payrollDataAvailable: true
              queued:
                summary: Queued
                value:
                  data:
                    task:
                      status: queued
                      createdAt: '2026-03-09T14:31:22Z'
                      payrollDataAvailable: false
              processing:
                summary: Processing
                value:
                  data:
                    task:
                      status: processing
                      createdAt: '2026-03-09T14:31:22Z'
                      payrollDataAvailable: false
              failed:
                summary: Failed
                value:
                  data:
                    task:
                      status: failed
                      createdAt: '2026-03-09T14:31:22Z'
                      payrollDataAvailable: false
                      failReason: bad-credentials
              merchant:
                summary: Completed at a merchant
                value:
                  data:
                    task:
                      status: completed
                      createdAt: '2026-03-09T14:31:22Z'
                      payrollDataAvailable: false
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
