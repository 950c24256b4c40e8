AccountStatus:
  type: string
  description: The state of the connection to the merchant.
  enum: [initial, connected, disconnected]
  x-enumDescriptions:
    initial: The account is known, but the user has not signed in to it.
    connected: The user has signed in, and the account can be read and changed.
    disconnected: >-
      The session has ended. The data stays as last read until the user signs in again.
  examples: [connected]

Action:
  type: object
  description: Something that the user can do with an account.
  required: [id, type, automated]
  properties:
    id:
      type: string
      description: >-
        The id to pass to Transact. It can change when the account is read again, so do not store it.
      examples: [65f1b4d28c3fe20017b9a2f6]
    type:
      $ref: ../../shared/common.yaml#/ActionType
    automated:
      type: boolean
      description: >-
        Whether the action runs in the background. Otherwise the user finishes it on the merchant's site.
      examples: [true]
    disabled:
      type: boolean
      description: Whether the action is unavailable for now, such as during maintenance or while a change is pending.
      examples: [false]

Suggestion:
  type: object
  description: A way for the user to spend less.
  required: [identifier, category, shortDescription]
  properties:
    identifier:
      type: string
      description: The id of the suggestion. It stays the same between refreshes.
      examples: [underutilization-moonreel-2026-03]
    category:
      type: string
      description: The kind of saving.
      enum: [underutilization, remove-service, cheaper-plan]
      x-enumDescriptions:
        underutilization: The user pays for more than they use.
        remove-service: An add-on or a duplicate service can go.
        cheaper-plan: Another plan offers the same for less.
    monthlySavings:
      type: number
      description: The US dollars saved each month.
      minimum: 0
      examples: [15.99]
    shortDescription:
      type: string
      description: One line for a list.
      examples: [You have hardly used Moonreel this month]
    detailedDescription:
      type: string
      description: The full explanation.
      examples: [You watched 1 hour since February 18. Canceling saves $15.99 a month.]
    buttonTitle:
      type: string
      description: The label for the button that starts the action.
      examples: [Cancel plan]
    action:
      $ref: '#/Action'

Account:
  type: object
  description: One login of the user at one merchant.
  required: [_id, name, company, type, status, processing, actions]
  properties:
    _id:
      type: string
      description: The id of the account.
      examples: [65f1b4d08c3fe20017b9a240]
    name:
      type: string
      description: The name to show for the account.
      examples: [Moonreel]
    company:
      $ref: ./task.yaml#/Merchant
    managedBy:
      $ref: ./task.yaml#/BillingPartner
    type:
      type: string
      description: Where the account came from.
      enum: [linked, detected, manual]
      x-enumDescriptions:
        linked: The user signed in to the merchant.
        detected: It was inferred from recurring transactions.
        manual: You created it through the API.
    status:
      $ref: '#/AccountStatus'
    processing:
      type: boolean
      description: Whether a task is reading or changing the account now.
      examples: [false]
    lastSyncedAt:
      type: string
      format: date-time
      description: When the account was last read. It is absent before the first sign-in.
      examples: ['2026-03-09T14:32:10Z']
    account:
      $ref: ./account-data.yaml#/AccountData
    suggestions:
      type: array
      description: Savings that the user has not yet reviewed.
      items:
        $ref: '#/Suggestion'
    actions:
      type: array
      description: What the user can do with the account now.
      items:
        $ref: '#/Action'
  examples:
    - _id: 65f1b4d08c3fe20017b9a240
      name: Moonreel
      company:
        _id: 64c2f9b83e7ad10009c5d771
        name: Moonreel
        branding:
          color: '#2f6f5e'
          logo:
            url: https://cdn.example.com/logos/7f3a91.svg
            backgroundColor: '#ffffff'
      type: linked
      status: connected
      processing: false
      lastSyncedAt: '2026-03-09T14:32:10Z'
      account:
        sourceId: MR-58204417
        type: streaming
        identities:
          - name: Dana Okafor
            email: dana.okafor@example.com
        billing:
          accountNumber: '58204417'
          amount: 15.99
          dueDate: '2026-03-18'
          autopay:
            status: enabled
            cycle: monthly
        items:
          - description: Standard plan, March 18 to April 17
            amount: 15.99
        history:
          - date: '2026-02-18'
            amount: 15.99
            status: paid
        paymentMethods:
          - type: card
            lastFour: '1111'
            brand: Alder Creek Bank
            isPrimary: true
        plans:
          - description: Standard
            amount: 15.99
            status: active
            freeTrial: false
        usage:
          - label: Viewing time
            used: 1
            limit: null
            unit: hours
      suggestions:
        - identifier: underutilization-moonreel-2026-03
          category: underutilization
          monthlySavings: 15.99
          shortDescription: You have hardly used Moonreel this month
          detailedDescription: You watched 1 hour since February 18. Canceling saves $15.99 a month.
          buttonTitle: Cancel plan
          action:
            id: 65f1b4d28c3fe20017b9a2f6
            type: cancel-plan
            automated: true
            disabled: false
      actions:
        - id: 65f1b4d28c3fe20017b9a2f6
          type: cancel-plan
          automated: true
          disabled: false

ActionRecord:
  type: object
  description: One run of an action.
  required: [_id, accountId, type, status, createdAt]
  properties:
    _id:
      type: string
      description: The id of the record.
      examples: [65f1b6a78c3fe20017b9a3c1]
    accountId:
      type: string
      description: The id of the account.
      examples: [65f1b4d08c3fe20017b9a240]
    task:
      type: string
      description: The id of the task that ran the action.
      examples: [65f1b6a68c3fe20017b9a3b8]
    type:
      $ref: ../../shared/common.yaml#/ActionType
    automated:
      type: boolean
      description: Whether the action ran in the background.
      examples: [true]
    status:
      $ref: ../../shared/task.yaml#/TaskStatus
    failReason:
      $ref: ./task.yaml#/FailureReason
    createdAt:
      type: string
      format: date-time
      description: When the user started the action.
      examples: ['2026-03-09T14:31:22Z']
