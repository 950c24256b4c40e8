arazzo: 1.0.1
info:
  title: Ways into Transact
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
  - workflowId: ways-in
    summary: Open Transact for the user of the examples, in each way that a guide shows.
    inputs:
      type: object
      properties:
        apiKey:
          type: string
          default: your-api-key
        apiSecret:
          type: string
          default: your-api-secret
        publicToken:
          type: string
          default: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
    steps:
      - stepId: atEmployer
        description: Stand in for Transact, as test-good.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $inputs.publicToken
            username: test-good
            tasks:
              - operation: deposit
            companyId: 64b7e5d21c9fa80008d3b6a4
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/0
      - stepId: waitForDeposit
        description: Let the tasks go on.
        operationId: $sourceDescriptions.simulator.advanceSimulatorClock
        requestBody:
          contentType: application/json
          payload:
            advanceSeconds: 30
        successCriteria:
          - condition: $statusCode == 200
      - stepId: checkDeposit
        description: See that the task completed.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.atEmployer.outputs.taskId
            x-example: 65f0a2e97be2d90013a4c8d2
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'completed'
      - stepId: repair
        description: Stand in for Transact, as test-good.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $inputs.publicToken
            username: test-good
            tasks:
              - operation: verify
            linkedAccount: 65f0a31b7be2d90013a4c913
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/0
      - stepId: waitForRepair
        description: Let the tasks go on.
        operationId: $sourceDescriptions.simulator.advanceSimulatorClock
        requestBody:
          contentType: application/json
          payload:
            advanceSeconds: 30
        successCriteria:
          - condition: $statusCode == 200
      - stepId: checkRepair
        description: See that the task completed.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.repair.outputs.taskId
            x-example: 65f0a2e97be2d90013a4c8d2
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'completed'
      - stepId: action
        description: Stand in for Transact, as test-good.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $inputs.publicToken
            username: test-good
            tasks:
              - operation: action
                action:
                  id: 65f1b4d28c3fe20017b9a2f6
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/0
      - stepId: waitForAction
        description: Let the tasks go on.
        operationId: $sourceDescriptions.simulator.advanceSimulatorClock
        requestBody:
          contentType: application/json
          payload:
            advanceSeconds: 30
        successCriteria:
          - condition: $statusCode == 200
      - stepId: checkAction
        description: See that the task completed.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.action.outputs.taskId
            x-example: 65f1b5c48c3fe20017b9a31d
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'completed'
      - stepId: atMerchant
        description: Stand in for Transact, as test-good.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $inputs.publicToken
            username: test-good
            tasks:
              - operation: present
            companyId: 64c2f9b83e7ad10009c5d771
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/0
      - stepId: waitForBills
        description: Let the tasks go on.
        operationId: $sourceDescriptions.simulator.advanceSimulatorClock
        requestBody:
          contentType: application/json
          payload:
            advanceSeconds: 30
        successCriteria:
          - condition: $statusCode == 200
      - stepId: checkBills
        description: See that the task completed.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.atMerchant.outputs.taskId
            x-example: 65f1b5c48c3fe20017b9a31d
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
