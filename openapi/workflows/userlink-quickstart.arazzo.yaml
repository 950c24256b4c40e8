arazzo: 1.0.1
info:
  title: Get started with userlink
  version: 1.0.0
  description: The steps of /guides/get-started, as they run against the simulator.
sourceDescriptions:
  - name: userlink
    url: ../userlink.yaml
    type: openapi
  - name: simulator
    url: ../../core/simulator/controls/controls.json
    type: openapi
workflows:
  - workflowId: userlink-quickstart
    summary: Move a quarter of a paycheck, follow the task and try a failure.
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
                distribution: { type: percent, amount: 25 }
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
      - stepId: findTask
        description: List the user's tasks, newest first.
        operationId: $sourceDescriptions.userlink.listUserTasks
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
          - { name: limit, in: query, value: 1 }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/0/_id == $steps.signIn.outputs.taskId
        outputs:
          taskId: $response.body#/data/0/_id
      - stepId: checkOutcome
        description: Read the state of the task.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: taskId, in: path, value: $steps.findTask.outputs.taskId }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'completed'
          - condition: $response.body#/data/task/payrollDataAvailable == true
      - stepId: confirmDeposit
        description: Read where the pay now goes.
        operationId: $sourceDescriptions.userlink.getDepositAccounts
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/0/accountNumber == '220000000'
          - condition: $response.body#/data/0/distributionAmount == 25
      - stepId: signInToFail
        description: Stand in for Transact, as test-bad.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $steps.createToken.outputs.publicToken
            username: test-bad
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
      - stepId: checkFailure
        description: Read why the task failed.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.signInToFail.outputs.taskId
            x-example: 65f0a1d97be2d90013a4c82e
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'failed'
          - condition: $response.body#/data/task/failReason == 'bad-credentials'
components:
  parameters:
    apiKey: { name: x-api-key, in: header, value: $inputs.apiKey }
    apiSecret: { name: x-api-secret, in: header, value: $inputs.apiSecret }
