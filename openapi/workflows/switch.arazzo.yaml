arazzo: 1.0.1
info:
  title: Implement Switch
  version: 1.0.0
  description: The steps of /products/switch/implementation, as they run against the simulator.
sourceDescriptions:
  - name: userlink
    url: ../userlink.yaml
    type: openapi
  - name: simulator
    url: ../../core/simulator/controls/controls.json
    type: openapi
workflows:
  - workflowId: switch
    summary: Put a card on file at a merchant, and handle a refusal.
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
            cards:
              - { number: '4111111111111111', expiry: 08/29, cvv: '123', title: Everyday Debit }
            identity:
              firstName: Dana
              lastName: Okafor
              address: 18 Alder Lane
              city: Columbus
              state: OH
              postalCode: '43206'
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
              - operation: switch
            companyId: 64c2f9b83e7ad10009c5d771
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
      - stepId: checkOutcome
        description: Read the state of the switch.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.signIn.outputs.taskId
            x-example: 65f1b5c48c3fe20017b9a31d
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/status == 'completed'
      - stepId: signInToFail
        description: Stand in for Transact, as test-declined.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $steps.createToken.outputs.publicToken
            username: test-declined
            tasks:
              - operation: switch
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
          - condition: $response.body#/data/task/failReason == 'payment-method-declined'
components:
  parameters:
    apiKey: { name: x-api-key, in: header, value: $inputs.apiKey }
    apiSecret: { name: x-api-secret, in: header, value: $inputs.apiSecret }
