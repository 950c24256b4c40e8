listUserTasks:
  get:
    tags: [User]
    operationId: listUserTasks
    summary: List the tasks of a user
    description: >-
      Lists every task of a user, newest first, scheduled refreshes included. Use it to catch up after your webhook endpoint was unreachable.
    parameters:
      - $ref: ../parameters.yaml#/Identifier
      - name: status
        in: query
        description: Return only tasks in this state.
        schema:
          $ref: ../../shared/task.yaml#/TaskStatus
        example: completed
      - name: payrollDataAvailable
        in: query
        description: Return only tasks that have, or do not have, data to read.
        schema:
          type: boolean
        example: true
      - $ref: ../../shared/parameters.yaml#/Limit
      - $ref: ../../shared/parameters.yaml#/Cursor
    responses:
      '200':
        description: One page of tasks.
        content:
          application/json:
            schema:
              type: object
              required: [data, nextCursor]
              properties:
                data:
                  type: array
                  description: The tasks.
                  items:
                    $ref: ../schemas/task.yaml#/Task
                nextCursor:
                  $ref: ../../shared/common.yaml#/NextCursor
            example:
              data:
                - _id: 65f0a2e97be2d90013a4c8d2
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
              nextCursor: null
      '400':
        $ref: ../../shared/responses.yaml#/UnknownUser
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError

preScreenUser:
  post:
    tags: [User]
    operationId: preScreenUser
    summary: Pre-screen a user
    description: >-
      Looks for a user in the payroll systems that support co-auth, so that you can skip company search and the password. Call it only after the user has asked to connect their payroll, because it shares their details with those systems.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [identifier, identity]
            properties:
              identifier:
                $ref: ../../shared/common.yaml#/UserIdentifier
              identity:
                $ref: ../../shared/common.yaml#/UserDetails
          example:
            identifier: user-1042
            identity:
              firstName: Dana
              lastName: Okafor
              dateOfBirth: '1991-06-14'
              phone: '+16145550142'
              postalCode: '43206'
              ssn: '000123456'
    responses:
      '200':
        description: The result of the lookup.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  description: What was found.
                  required: [incomeSources]
                  properties:
                    incomeSources:
                      type: array
                      description: One entry for each employer that was checked.
                      items:
                        type: object
                        description: A possible source of pay.
                        required: [company, connector, data]
                        properties:
                          company:
                            $ref: ../schemas/company.yaml#/Company
                          connector:
                            $ref: ../schemas/company.yaml#/Connector
                          data:
                            type: object
                            description: The outcome for this employer.
                            required: [userStatus]
                            properties:
                              userStatus:
                                type: string
                                description: Whether co-auth can be used.
                                enum:
                                  [
                                    VERIFIED_PAYROLL,
                                    NOT_FOUND,
                                    UNSUPPORTED_PAYROLL,
                                    PARTNER_DISABLED,
                                  ]
                                x-enumDescriptions:
                                  VERIFIED_PAYROLL: The user was found, and co-auth is available.
                                  NOT_FOUND: No worker matched the details.
                                  UNSUPPORTED_PAYROLL: The payroll system does not support co-auth.
                                  PARTNER_DISABLED: The employer or payroll system has co-auth turned off.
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
