arazzo: 1.0.1
info:
  title: Implement Tax
  version: 1.0.0
  description: The steps of /products/tax/implementation, as they run against the simulator.
sourceDescriptions:
  - name: userlink
    url: ../userlink.yaml
    type: openapi
  - name: simulator
    url: ../../core/simulator/controls/controls.json
    type: openapi
workflows:
  - workflowId: tax
    summary: Retrieve tax forms and a link to one of them.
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
            tokenLifetime: 1800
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
              - operation: tax
                forms: [w2, '1099']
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
      - stepId: listForms
        description: List the forms, newest first.
        operationId: $sourceDescriptions.userlink.getTaxes
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/0/task == $steps.signIn.outputs.taskId
          - condition: $response.body#/data/0/type == 'w2'
        outputs:
          taskId: $response.body#/data/0/task
          fileId: $response.body#/data/0/form/_id
      - stepId: createLink
        description: Exchange the two ids for a link.
        operationId: $sourceDescriptions.userlink.generateFileUrl
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: taskId, in: path, value: $steps.listForms.outputs.taskId }
          - { name: fileId, in: path, value: $steps.listForms.outputs.fileId }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/_id == $steps.listForms.outputs.fileId
components:
  parameters:
    apiKey: { name: x-api-key, in: header, value: $inputs.apiKey }
    apiSecret: { name: x-api-secret, in: header, value: $inputs.apiSecret }
