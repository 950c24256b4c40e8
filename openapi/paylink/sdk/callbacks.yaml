InteractionName:
  description: >-
    What the user saw or did. New names can appear, so ignore those that you do not know.
  anyOf:
    - $ref: ../../shared/sdk-callbacks.yaml#/SharedInteractionName
    - type: string
      description: A merchant interaction.
      enum:
        - Search Companies
        - Changed Payment Method
        - Native SDK User Authenticated
        - Clicked Return To Customer From Selections Page
      x-enumDescriptions:
        Search Companies: The user searched the list of merchants.
        Changed Payment Method: The user chose another of their cards or accounts.
        Native SDK User Authenticated: The user signed in on the merchant's own page.
        Clicked Return To Customer From Selections Page: The user went back to your app from the list of chosen merchants.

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
          examples: [switch]
        company:
          type: string
          description: The name of the company, once one is chosen.
          examples: [Moonreel]
      additionalProperties: true
  examples:
    - name: Selected Company From Search By Company Page
      value:
        customer: Alder Creek Bank
        language: en
        product: switch
        company: Moonreel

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
            enum: [card, identity]
          examples: [[card, identity]]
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
      $ref: ../schemas/task.yaml#/Merchant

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
      $ref: ../schemas/task.yaml#/PaylinkProduct
    status:
      $ref: ../../shared/task.yaml#/TaskStatus
    failReason:
      $ref: ../schemas/task.yaml#/FailureReason
    company:
      $ref: ../schemas/task.yaml#/Merchant
    managedBy:
      $ref: ../schemas/task.yaml#/BillingPartner
    switchData:
      type: object
      description: For a completed switch, what was set.
      required: [paymentMethod]
      properties:
        paymentMethod:
          type: object
          description: The payment method now on file.
          required: [type, lastFour]
          properties:
            type:
              type: string
              description: The kind of payment method.
              enum: [card, bank]
            lastFour:
              type: string
              description: The last four digits of the number.
            brand:
              type: string
              description: For a card, its network or issuer.
            expiry:
              type: string
              description: For a card, its expiry as `MM/YY`.
            routingNumber:
              type: string
              description: For a bank account, its routing number.
            accountType:
              type: string
              description: For a bank account, its kind.
              enum: [checking, savings]
  examples:
    - taskId: 65f1b5c48c3fe20017b9a31d
      product: switch
      status: completed
      company:
        _id: 64c2f9b83e7ad10009c5d771
        name: Moonreel
      switchData:
        paymentMethod:
          type: card
          lastFour: '1111'
          expiry: 08/29

DataResponse:
  type: object
  description: >-
    Your answer to a data request. Include each kind of data that `fields` names.
  properties:
    card:
      $ref: ../../shared/common.yaml#/Card
    identity:
      $ref: ../../shared/common.yaml#/UserDetails
  examples:
    - card:
        number: '4111111111111111'
        expiry: 08/29
        cvv: '123'
      identity:
        firstName: Dana
        lastName: Okafor
        address: 18 Alder Lane
        city: Columbus
        state: OH
        postalCode: '43206'
