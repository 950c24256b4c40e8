arazzo: 1.0.1
info:
  title: Supply a bank account just in time
  version: 1.0.0
  description: These steps run against the simulator.
sourceDescriptions:
  - name: userlink
    url: ../userlink.yaml
    type: openapi
  - name: simulator
    url: ../../core/simulator/controls/controls.json
    type: openapi
workflows:
  - workflowId: jit-account
    summary: Send the account only when the task asks for it.
    inputs:
      type: object
      properties:
        apiKey:
          type: string
          default: your-api-key
        apiSecret:
          type: string
          default: your-api-secret
        identifier:
          type: string
          default: user-2077
    steps:
      - stepId: createToken
        description: Create a new user with no payment details.
        operationId: $sourceDescriptions.userlink.createAccessToken
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
        requestBody:
          contentType: application/json
          payload:
            identifier: $inputs.identifier
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          publicToken: $response.body#/data/publicToken
      - stepId: signIn
        description: Stand in for Transact, as test-good.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $steps.createToken.outputs.publicToken
            username: test-good
            tasks:
              - operation: deposit
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/0
      - stepId: wait
        description: Let the tasks go on.
        operationId: $sourceDescriptions.simulator.advanceSimulatorClock
        requestBody:
          contentType: application/json
          payload:
            advanceSeconds: 30
        successCriteria:
          - condition: $statusCode == 200
      - stepId: supply
        description: Send the account.
        operationId: $sourceDescriptions.userlink.updateUser
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
        requestBody:
          contentType: application/json
          payload:
            identifier: $inputs.identifier
            data:
              bankAccounts:
                - accountNumber: "220000000"
                  routingNumber: "110000000"
                  type: checking
        successCriteria:
          - condition: $statusCode == 200
      - stepId: checkOutcome
        description: See that the task completed.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.signIn.outputs.taskId
            x-example: 65f0a2e97be2d90013a4c8d2
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'completed'
components:
  parameters:
    apiKey:
      name: x-api-key
      in: header
      value: $inputs.apiKey
    apiSecret:
      name: x-api-secret
      in: header
      value: $inputs.apiSecret
