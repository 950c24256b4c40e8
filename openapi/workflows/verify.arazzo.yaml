arazzo: 1.0.1
info:
  title: Implement Verify
  version: 1.0.0
  description: The steps of /products/verify/implementation, as they run against the simulator.
sourceDescriptions:
  - name: userlink
    url: ../userlink.yaml
    type: openapi
  - name: simulator
    url: ../../core/simulator/controls/controls.json
    type: openapi
workflows:
  - workflowId: verify
    summary: Connect a payroll account and read its data.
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
              - operation: verify
            metadata: { application: loan-7731 }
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
        description: See that payroll-data-fetched was fired.
        operationId: $sourceDescriptions.simulator.listSimulatorEvents
        successCriteria:
          - condition: $statusCode == 200
          - context: $response.body
            type: jsonpath
            condition: $.events[?(@.name == 'payroll-data-fetched')]
      - stepId: checkOutcome
        description: See that there is data to read.
        operationId: $sourceDescriptions.userlink.getTaskStatus
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - name: taskId
            in: path
            value: $steps.signIn.outputs.taskId
            x-example: 65f0a1f07be2d90013a4c85a
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/task/payrollDataAvailable == true
      - stepId: readIdentity
        description: Read whose account it is.
        operationId: $sourceDescriptions.userlink.getIdentity
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
        successCriteria:
          - condition: $statusCode == 200
          - context: $response.body
            type: jsonpath
            condition: $.data[?(@.lastName)]
      - stepId: readEmployment
        description: Read whether they still work there.
        operationId: $sourceDescriptions.userlink.getEmployment
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/0/employmentStatus == 'active'
      - stepId: readIncome
        description: Read their rate of pay.
        operationId: $sourceDescriptions.userlink.getIncome
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/0/annualIncome > 0
      - stepId: readStatements
        description: Read the newest statements.
        operationId: $sourceDescriptions.userlink.getStatements
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
          - { name: limit, in: query, value: 6 }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/5/grossAmount > 0
        outputs:
          nextCursor: $response.body#/nextCursor
          newest: $response.body#/data/0/date
      - stepId: readOlderStatements
        description: Read the next page.
        operationId: $sourceDescriptions.userlink.getStatements
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: identifier, in: path, value: $inputs.identifier }
          - { name: limit, in: query, value: 6 }
          - { name: cursor, in: query, value: $steps.readStatements.outputs.nextCursor }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/5/grossAmount > 0
          - condition: $response.body#/data/0/date != $steps.readStatements.outputs.newest
components:
  parameters:
    apiKey: { name: x-api-key, in: header, value: $inputs.apiKey }
    apiSecret: { name: x-api-secret, in: header, value: $inputs.apiSecret }
