arazzo: 1.0.1
info:
  title: Supply a card just in time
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
  - workflowId: jit-card
    summary: Send the card only when the task asks for it.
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
          default: user-2078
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
              - operation: switch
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
        description: Send the card.
        operationId: $sourceDescriptions.userlink.updateUser
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
        requestBody:
          contentType: application/json
          payload:
            identifier: $inputs.identifier
            data:
              cards:
                - number: "4111111111111111"
                  expiry: 08/29
                  cvv: "123"
              identity:
                firstName: Dana
                lastName: Okafor
                address: 18 Alder Lane
                city: Columbus
                state: OH
                postalCode: "43206"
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
