arazzo: 1.0.1
info:
  title: Implement Manage
  version: 1.0.0
  description: The steps of /products/manage/implementation, as they run against the simulator.
sourceDescriptions:
  - name: userlink
    url: ../userlink.yaml
    type: openapi
  - name: paylink
    url: ../paylink.yaml
    type: openapi
  - name: simulator
    url: ../../core/simulator/controls/controls.json
    type: openapi
workflows:
  - workflowId: manage
    summary: Connect an account, read its bill, cancel its plan and revoke the token.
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
              - operation: manage
                apps: [expenses, suggestions]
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
      - stepId: listAccounts
        description: List the connected accounts with the public token.
        operationId: $sourceDescriptions.paylink.listAccounts
        parameters:
          - reference: $components.parameters.user
          - reference: $components.parameters.version
          - { name: x-public-token, in: header, value: $steps.createToken.outputs.publicToken }
          - { name: status, in: query, value: connected }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/accounts/0/account/billing/amount > 0
          - condition: $response.body#/accounts/0/actions/0/type == 'cancel-plan'
        outputs:
          accountId: $response.body#/accounts/0/_id
          actionId: $response.body#/accounts/0/actions/0/id
      - stepId: cancelPlan
        description: Run the action that cancels the plan.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $steps.createToken.outputs.publicToken
            username: test-good
            tasks:
              - operation: action
                action:
                  id: $steps.listAccounts.outputs.actionId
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
      - stepId: readHistory
        description: See the cancellation in the history.
        operationId: $sourceDescriptions.paylink.listActionHistory
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - reference: $components.parameters.user
          - reference: $components.parameters.version
          - { name: accountId, in: query, value: $steps.listAccounts.outputs.accountId }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/0/type == 'cancel-plan'
          - condition: $response.body#/data/0/status == 'completed'
      - stepId: readAccount
        description: See when the plan ends, and that nothing more is charged.
        operationId: $sourceDescriptions.paylink.getAccount
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - reference: $components.parameters.user
          - reference: $components.parameters.version
          - { name: id, in: path, value: $steps.listAccounts.outputs.accountId }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/account/account/plans/0/pendingChange/type == 'cancel'
          - condition: $response.body#/account/account/billing/amount == 0
      - stepId: revokeToken
        description: Revoke the token.
        operationId: $sourceDescriptions.userlink.revokeAccessToken
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - { name: publicToken, in: path, value: $steps.createToken.outputs.publicToken }
        successCriteria:
          - condition: $statusCode == 200
      - stepId: listRefused
        description: See that the token is refused.
        operationId: $sourceDescriptions.paylink.listAccounts
        parameters:
          - reference: $components.parameters.user
          - reference: $components.parameters.version
          - { name: x-public-token, in: header, value: $steps.createToken.outputs.publicToken }
        successCriteria:
          - condition: $statusCode == 401
          - condition: $response.body#/code == 40102
components:
  parameters:
    apiKey: { name: x-api-key, in: header, value: $inputs.apiKey }
    apiSecret: { name: x-api-secret, in: header, value: $inputs.apiSecret }
    user: { name: user-identifier, in: header, value: $inputs.identifier }
    version: { name: x-api-version, in: header, value: v2 }
