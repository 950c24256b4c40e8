arazzo: 1.0.1
info:
  title: Test a webhook endpoint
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
  - workflowId: test-webhooks
    summary: Register a receiver, and send it good, forged and repeated events.
    inputs:
      type: object
      properties:
        apiKey:
          type: string
          default: your-api-key
        apiSecret:
          type: string
          default: your-api-secret
        receiverUrl:
          type: string
          default: http://127.0.0.1:8080/webhooks
    steps:
      - stepId: createSecret
        description: Create the endpoint's secret.
        operationId: $sourceDescriptions.userlink.createSecret
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
        requestBody:
          contentType: application/json
          payload:
            name: Local receiver
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          secretId: $response.body#/_id
      - stepId: register
        description: Register the receiver.
        operationId: $sourceDescriptions.userlink.createWebhookEndpoint
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
        requestBody:
          contentType: application/json
          payload:
            url: $inputs.receiverUrl
            eventTypes:
              - task-status-updated
              - pay-link-accounts-updated
            secretId: $steps.createSecret.outputs.secretId
        successCriteria:
          - condition: $statusCode == 200
      - stepId: send
        description: Send the first example.
        operationId: $sourceDescriptions.simulator.sendExampleEvent
        requestBody:
          contentType: application/json
          payload:
            name: task-status-updated
        successCriteria:
          - condition: $statusCode == 200
      - stepId: sendFailed
        description: Send a failed task.
        operationId: $sourceDescriptions.simulator.sendExampleEvent
        requestBody:
          contentType: application/json
          payload:
            name: task-status-updated
            example: failed
        successCriteria:
          - condition: $statusCode == 200
      - stepId: sendForged
        description: Sign with the wrong secret.
        operationId: $sourceDescriptions.simulator.sendExampleEvent
        requestBody:
          contentType: application/json
          payload:
            name: task-status-updated
            secret: wrong
        successCriteria:
          - condition: $statusCode == 200
      - stepId: sendTwice
        description: Send an event under a fixed id.
        operationId: $sourceDescriptions.simulator.sendExampleEvent
        requestBody:
          contentType: application/json
          payload:
            name: task-status-updated
            id: 0b6f3c52-8d14-4e7a-9c05-3a1e7d94f268
        successCriteria:
          - condition: $statusCode == 200
      - stepId: sendLate
        description: Send an earlier state.
        operationId: $sourceDescriptions.simulator.sendExampleEvent
        requestBody:
          contentType: application/json
          payload:
            name: task-status-updated
            example: processing
        successCriteria:
          - condition: $statusCode == 200
      - stepId: sendMerchantTask
        description: Send paylink's form of the event.
        operationId: $sourceDescriptions.simulator.sendExampleEvent
        requestBody:
          contentType: application/json
          payload:
            name: task-status-updated
            product: paylink
        successCriteria:
          - condition: $statusCode == 200
      - stepId: sendAccounts
        description: Send a change of accounts.
        operationId: $sourceDescriptions.simulator.sendExampleEvent
        requestBody:
          contentType: application/json
          payload:
            name: pay-link-accounts-updated
        successCriteria:
          - condition: $statusCode == 200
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
