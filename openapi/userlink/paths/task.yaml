createTask:
  post:
    tags: [Task]
    operationId: createTask
    summary: Create a task
    description: >-
      Starts a single task through a linked account. It still works, but gains no new options. Use [Create a workflow from a linked account](#task__create-task-workflow-from-linked-account) instead: `product` becomes `tasks[].operation`, and `distribution` moves into the same task.
    deprecated: true
    x-sunset: '2027-12-31'
    x-instead: Use [Create a workflow from a linked account](#task__create-task-workflow-from-linked-account).
    parameters:
      - $ref: ../../shared/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [product, linkedAccount]
            properties:
              product:
                type: string
                description: The product to run.
                enum: [deposit, verify, tax]
              linkedAccount:
                type: string
                description: The id of the linked account.
              distribution:
                $ref: ../schemas/task.yaml#/Distribution
          example:
            product: deposit
            linkedAccount: 65f0a31b7be2d90013a4c913
            distribution:
              type: fixed
              amount: 200
    responses:
      '200':
        description: The task was queued.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  description: The new task.
                  required: [_id, status]
                  properties:
                    _id:
                      type: string
                      description: The id of the task.
                      examples: [65f0a2e97be2d90013a4c8d2]
                    status:
                      $ref: ../../shared/task.yaml#/TaskStatus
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

prescreenTask:
  post:
    tags: [Task]
    operationId: prescreenTask
    summary: Prescreen a task
    description: >-
      Estimates whether a product will work for a company, before you offer it to the user. It starts no task and sends no personal data. Give the id of the company if you have it, and otherwise its name. This operation is in beta.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [company, product]
            properties:
              company:
                type: object
                description: The company to check. Give at least one of the two fields.
                properties:
                  id:
                    type: string
                    description: The id of the company.
                  name:
                    type: string
                    description: The name of the company, such as it appears on a deposit.
                    minLength: 1
                    maxLength: 100
                minProperties: 1
              product:
                type: string
                description: The product to check.
                enum: [deposit, verify, tax]
          example:
            company:
              name: Larkspur Grocers
            product: deposit
    responses:
      '200':
        description: The estimate.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  description: The estimate.
                  required: [confidence]
                  properties:
                    confidence:
                      type: string
                      description: How likely a task is to complete.
                      enum: [HIGH, LOW]
                      x-enumDescriptions:
                        HIGH: The company is supported and recent tasks mostly completed.
                        LOW: The company is unknown or tasks often fail. Offer a manual route as well.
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

generateFileUrl:
  get:
    tags: [Task]
    operationId: generateFileUrl
    summary: Generate a file URL
    description: >-
      Creates a download link for a paystub or tax form. The link is valid for 1 hour (3600 seconds) and needs no credentials, so treat it as a secret. Store the task id and the file id, and generate a link when you need one.
    parameters:
      - name: taskId
        in: path
        required: true
        description: The `task` of the statement or tax form.
        schema:
          type: string
        example: 65f0a2e97be2d90013a4c8d1
      - name: fileId
        in: path
        required: true
        description: The `_id` of a `paystub` or a tax `form`.
        schema:
          type: string
        example: 65f0a3527be2d90013a4c96b
    responses:
      '200':
        description: The file, with a new link.
        content:
          application/json:
            schema:
              $ref: ../schemas/statement.yaml#/File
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
