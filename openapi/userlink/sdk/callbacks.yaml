InteractionName:
  description: >-
    What the user saw or did. New names can appear, so ignore those that you do not know.
  anyOf:
    - $ref: ../../shared/sdk-callbacks.yaml#/SharedInteractionName
    - type: string
      description: A payroll interaction.
      enum:
        - Selected Company From Search By Franchise Page
        - Clicked Distribution Type From Select From Deposit Options Page
        - Clicked Continue From Percentage Deposit Amount Page
        - Clicked Continue From Fixed Deposit Amount Page
      x-enumDescriptions:
        Selected Company From Search By Franchise Page: The user chose one franchise of a chain.
        Clicked Distribution Type From Select From Deposit Options Page: The user chose to move all of their pay, a sum or a percentage.
        Clicked Continue From Percentage Deposit Amount Page: The user confirmed a percentage.
        Clicked Continue From Fixed Deposit Amount Page: The user confirmed a sum.

InteractionEvent:
  type: object
  description: >-
    What `onInteraction` receives for each screen and click. Use it for analytics, not for the outcome of a task.
  required: [name, value]
  properties:
    name:
      $ref: '#/InteractionName'
    value:
      type: object
      description: The context. Some interactions add keys of their own.
      properties:
        customer:
          type: string
          description: Your name, as set in the console.
          examples: [Alder Creek Bank]
        language:
          type: string
          description: The language of the screens.
          enum: [en, es]
        product:
          type: string
          description: The product that is running.
          examples: [deposit]
        company:
          type: string
          description: The name of the company, once one is chosen.
          examples: [Larkspur Grocers]
        payroll:
          type: string
          description: The name of the payroll system, once it is known.
          examples: [Wrenfield Payroll]
      additionalProperties: true
  examples:
    - name: Selected Company From Search By Company Page
      value:
        customer: Alder Creek Bank
        language: en
        product: deposit
        company: Larkspur Grocers

DataRequest:
  description: >-
    What `onDataRequest` receives when the user has signed in and the task needs data that you held back.
  allOf:
    - type: object
      required: [fields]
      properties:
        fields:
          type: array
          description: The data that is needed.
          items:
            type: string
            description: A kind of data.
            enum: [account, identity]
          examples: [[account]]
    - $ref: ../../shared/sdk-callbacks.yaml#/DataRequestContext

AuthStatusUpdate:
  type: object
  description: What `onAuthStatusUpdate` receives when the user has signed in.
  required: [status, company]
  properties:
    status:
      type: string
      description: The state of the sign-in.
      enum: [authenticated]
    company:
      $ref: ../schemas/company.yaml#/Company

TaskStatusUpdate:
  type: object
  description: >-
    What `onTaskStatusUpdate` receives when a task changes state while Transact is running.
  required: [taskId, product, status, company]
  properties:
    taskId:
      type: string
      description: The id of the task.
    product:
      $ref: ../schemas/company.yaml#/Product
    status:
      $ref: ../../shared/task.yaml#/TaskStatus
    failReason:
      $ref: ../schemas/task.yaml#/FailureReason
    company:
      $ref: ../schemas/company.yaml#/Company
    depositData:
      type: object
      description: For a completed deposit task, what was set.
      properties:
        accountType:
          type: string
          description: The kind of account.
          enum: [checking, savings]
        distributionType:
          $ref: ../schemas/task.yaml#/DistributionType
        distributionAmount:
          type: number
          description: The US dollars or the percentage. It is absent for `total`.
        lastFour:
          type: string
          description: The last four digits of the account number.
        routingNumber:
          type: string
          description: The routing number.
        title:
          type: string
          description: The name that you gave the account.
  examples:
    - taskId: 65f0a2e97be2d90013a4c8d2
      product: deposit
      status: completed
      company:
        _id: 64b7e5d21c9fa80008d3b6a4
        name: Larkspur Grocers
      depositData:
        accountType: checking
        distributionType: percent
        distributionAmount: 25
        lastFour: '0000'
        routingNumber: '110000000'
        title: Everyday Checking

DataResponse:
  type: object
  description: >-
    Your answer to a data request. Include each kind of data that `fields` names. You can instead send it from your server by updating the user.
  properties:
    account:
      $ref: ../../shared/common.yaml#/BankAccount
    identity:
      $ref: ../../shared/common.yaml#/UserDetails
  examples:
    - account:
        accountNumber: '220000000'
        routingNumber: '110000000'
        type: checking
        title: Everyday Checking
