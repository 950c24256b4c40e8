arazzo: 1.0.1
info:
  title: Implement Deposit
  version: 1.0.0
  description: The steps of /products/deposit/implementation, as they run against the simulator.
sourceDescriptions:
  - name: userlink
    url: ../userlink.yaml
    type: openapi
  - name: simulator
    url: ../../core/simulator/controls/controls.json
    type: openapi
workflows:
  - workflowId: deposit
    summary: Add an account to payroll, and handle a refusal.
    inputs:
      type: object
      properties:
        identifier: { type: string, default: user-1042 }
        apiKey: { type: string, default: your-api-key }
        apiSecret: { type: string, default: your-api-secret }
    steps:
      - stepId: createToken
        description: Create the user and a public token.
        operationId: $sourceDescriptions.userlink.createAccessToken
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
        requestBody:
          contentType: application/json
          payload:
            identifier: $inputs.identifier
            accounts:
              - accountNumber: '220000000'
                routingNumber: '110000000'
                type: checking
                title: Everyday Checking
              - accountNumber: '220000001'
                routingNumber: '110000000'
                type: savings
                title: Rainy Day Savings
            tokenLifetime: 3600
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
                distribution: { type: percent, amount: 25, canUpdate: true }
            metadata: { campaign: spring-welcome }
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/0
      - stepId: wait
        description: Let the tasks end.
        operationId: $sourceDescriptions.simulator.advanceSimulatorClock
        requestBody:
          contentType: application/json
          payload:
            advanceSeconds: 30
        successCriteria:
          - condition: $statusCode == 200
      - stepId: readEvents
        description: See that deposit-accounts-synced was fired.
        operationId: $sourceDescriptions.simulator.listSimulatorEvents
        successCriteria:
          - condition: $statusCode == 200
          - context: $response.body
            type: jsonpath
            condition: $.events[?(@.name == 'deposit-accounts-synced')]
      - stepId: checkOutcome
        description: Read the state of the task.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: taskId, in: path, value: $steps.signIn.outputs.taskId }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'completed'
      - stepId: signInToFail
        description: Stand in for Transact, as test-no-split.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $steps.createToken.outputs.publicToken
            username: test-no-split
            tasks:
              - operation: deposit
                distribution: { type: percent, amount: 25 }
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/0
      - stepId: waitAgain
        description: Let the tasks end.
        operationId: $sourceDescriptions.simulator.advanceSimulatorClock
        requestBody:
          contentType: application/json
          payload:
            advanceSeconds: 30
        successCriteria:
          - condition: $statusCode == 200
      - stepId: findFailure
        description: Find the user's newest failed task.
        operationId: $sourceDescriptions.userlink.listUserTasks
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
          - { name: status, in: query, value: failed }
          - { name: limit, in: query, value: 1 }
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/data/0/_id
      - stepId: checkFailure
        description: Read why the task failed.
        operationId: $sourceDescriptions.userlink.getTaskDetails
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.findFailure.outputs.taskId
            x-example: 65f0a1b27be2d90013a4c7f4
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/failReason == 'distribution-not-supported'
components:
  parameters:
    apiKey: { name: x-api-key, in: header, value: $inputs.apiKey }
    apiSecret: { name: x-api-secret, in: header, value: $inputs.apiSecret }
