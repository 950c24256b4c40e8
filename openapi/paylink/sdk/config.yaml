TransactConfig:
  description: The options that open Transact for a merchant.
  allOf:
    - $ref: ../../shared/sdk-config.yaml#/CommonConfig
    - type: object
      required: [scope, tasks]
      properties:
        scope:
          type: string
          description: The kind of system to connect.
          enum: [pay-link]
        tasks:
          type: array
          description: The tasks to run, in order.
          minItems: 1
          maxItems: 3
          items:
            type: object
            description: One task.
            required: [operation]
            properties:
              operation:
                type: string
                description: What to do.
                enum: [switch, present, manage, action]
                x-enumDescriptions:
                  switch: Changes the payment method on file.
                  present: Connects accounts and reads their bills and plans.
                  manage: Opens the ready-made screens for viewing and managing accounts.
                  action: Runs the one action that `action.id` names.
              action:
                type: object
                description: The action to run. It is required when `operation` is `action`.
                required: [id]
                properties:
                  id:
                    type: string
                    description: The `id` of an action, from an account, a suggestion or company search.
              headless:
                type: boolean
                description: >-
                  Whether to run an automated action without showing Transact. It still appears if the user must sign in.
                default: false
              apps:
                type: array
                description: The sections to show, for `manage`. By default, all of them.
                uniqueItems: true
                items:
                  type: string
                  description: A section.
                  enum: [pay-now, expenses, orders, suggestions]
                  x-enumDescriptions:
                    pay-now: Bills that can be paid now.
                    expenses: Recurring bills and their plans.
                    orders: Recent purchases.
                    suggestions: Ways to spend less.
              product:
                type: string
                description: Use `operation` instead.
                enum: [switch, present]
                deprecated: true
                x-sunset: '2027-12-31'
        deeplink:
          type: object
          description: Opens Transact at a later step. Give `step`, or `app` for a `manage` task.
          properties:
            step:
              type: string
              description: The first screen.
              enum: [search-company, login-company, add-card]
              x-enumDescriptions:
                search-company: The merchant search.
                login-company: The sign-in form of a merchant. It requires `companyId`.
                add-card: The form on which the user enters a card.
            companyId:
              type: string
              description: The id of the merchant, from company search.
            singleSwitch:
              type: boolean
              description: Whether to finish after this merchant instead of offering others.
              default: false
            app:
              type: string
              description: The section to open, for `manage`.
              enum: [pay-now, expenses, orders, suggestions]
            payments:
              type: array
              description: The ids of the accounts whose bills are selected in `pay-now`.
              items:
                type: string
            accountId:
              type: string
              description: The id of the account to open, for `manage`.
        deferredPaymentMethodStrategy:
          type: string
          description: >-
            How you supply the payment method when none is held for the user. Transact asks for it after the user signs in.
          enum: [sdk, api]
          x-enumDescriptions:
            sdk: >-
              Your app answers `onDataRequest`. The card goes from the device straight to the merchant.
            api: Your server updates the user, through the card-data host.
        product:
          type: string
          description: Use `tasks[].operation` instead.
          enum: [switch, present]
          deprecated: true
          x-sunset: '2027-12-31'
  examples:
    - publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
      scope: pay-link
      tasks:
        - operation: switch
      theme:
        brandColor: '#2f6f5e'
