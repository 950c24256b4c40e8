arazzo: 1.0.1
info:
  title: paylink quickstart
  version: 1.0.0
  description: The steps of /paylink/guides/get-started, as they run against the simulator.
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
  - workflowId: paylink-quickstart
    summary: Find a merchant, put a card on file there and read the account back.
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
            identity: { firstName: Dana, lastName: Okafor, postalCode: '43206' }
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          publicToken: $response.body#/data/publicToken
      - stepId: findMerchant
        description: Learn who made a charge.
        operationId: $sourceDescriptions.paylink.findCompany
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - reference: $components.parameters.user
          - reference: $components.parameters.version
        requestBody:
          contentType: application/json
          payload:
            transactions:
              - id: txn-88213
                description: MOONREEL.EXAMPLE.COM 0218 OH
                amount: 15.99
                date: '2026-02-18'
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/data/0/company/name == 'Moonreel'
        outputs:
          companyId: $response.body#/data/0/company/_id
      - stepId: addAccount
        description: Record that the user has an account there.
        operationId: $sourceDescriptions.paylink.createAccount
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - reference: $components.parameters.user
          - reference: $components.parameters.version
        requestBody:
          contentType: application/json
          payload:
            companyId: $steps.findMerchant.outputs.companyId
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/account/status == 'initial'
        outputs:
          accountId: $response.body#/account/_id
      - stepId: signIn
        description: Stand in for Transact, as test-good.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $steps.createToken.outputs.publicToken
            username: test-good
            tasks:
              - operation: present
              - operation: switch
            companyId: $steps.findMerchant.outputs.companyId
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          taskId: $response.body#/taskIds/1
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
          - condition: $response.body#/data/task/payrollDataAvailable == false
      - stepId: readAccount
        description: Read the account.
        operationId: $sourceDescriptions.paylink.getAccount
        parameters:
          - reference: $components.parameters.apiKey
          - reference: $components.parameters.apiSecret
          - reference: $components.parameters.user
          - reference: $components.parameters.version
          - { name: id, in: path, value: $steps.addAccount.outputs.accountId }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/account/status == 'connected'
          - condition: $response.body#/account/account/paymentMethods/0/lastFour == '1111'
          - condition: $response.body#/account/account/paymentMethods/0/isPrimary == true
      - stepId: signInToFail
        description: Stand in for Transact, as test-bad.
        operationId: $sourceDescriptions.simulator.simulateSignIn
        requestBody:
          contentType: application/json
          payload:
            publicToken: $steps.createToken.outputs.publicToken
            username: test-bad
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
          - condition: $response.body#/data/task/failReason == 'bad-credentials'
components:
  parameters:
    apiKey: { name: x-api-key, in: header, value: $inputs.apiKey }
    apiSecret: { name: x-api-secret, in: header, value: $inputs.apiSecret }
    user: { name: user-identifier, in: header, value: $inputs.identifier }
    version: { name: x-api-version, in: header, value: v2 }
