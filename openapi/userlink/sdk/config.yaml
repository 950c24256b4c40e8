TransactConfig:
  description: The options that open Transact for a payroll system.
  allOf:
    - $ref: ../../shared/sdk-config.yaml#/CommonConfig
    - type: object
      required: [scope, tasks]
      properties:
        scope:
          type: string
          description: Whether a worker or an administrator of the employer signs in.
          enum: [user-link, employer-link]
        tasks:
          type: array
          description: The tasks to run, in order, on one sign-in.
          minItems: 1
          maxItems: 3
          items:
            allOf:
              - $ref: ../schemas/task.yaml#/TaskRequest
              - type: object
                properties:
                  forms:
                    type: array
                    description: The tax forms to retrieve, for a `tax` task. By default, both kinds.
                    items:
                      type: string
                      description: A kind of form.
                      enum: [w2, '1099']
                  product:
                    type: string
                    description: Use `operation` instead.
                    enum: [deposit, verify, tax]
                    deprecated: true
                    x-sunset: '2027-12-31'
        deeplink:
          type: object
          description: Opens Transact at a later step.
          required: [step]
          properties:
            step:
              type: string
              description: The first screen.
              enum: [search-company, search-payroll, login-company, login-payroll]
              x-enumDescriptions:
                search-company: The employer search.
                search-payroll: The payroll system search.
                login-company: The sign-in form of a company. It requires `companyId`.
                login-payroll: >-
                  The sign-in form of a payroll system. It requires `connectorId` and `companyName`.
            companyId:
              type: string
              description: The id of the company, from company search.
            connectorId:
              type: string
              description: >-
                The id of the payroll system. With `login-company`, it picks one of the company's systems.
            companyName:
              type: string
              description: The employer's name, to show on the sign-in form.
        linkedAccount:
          type: string
          description: >-
            The id of a linked account. Transact skips search and begins signing in to it at once.
        search:
          type: object
          description: Limits on which companies the user can find.
          properties:
            tags:
              type: array
              description: Show only companies with one of these tags.
              items:
                $ref: ../../shared/common.yaml#/CompanyTag
            excludedTags:
              type: array
              description: Hide companies with any of these tags.
              items:
                $ref: ../../shared/common.yaml#/CompanyTag
            ruleId:
              type: string
              description: The id of a search rule that you made in the console.
        handoff:
          type: array
          description: The screens that your app draws instead of Transact.
          uniqueItems: true
          items:
            type: string
            description: A screen to hand off.
            enum: [exit-prompt, high-latency, authentication-success]
            x-enumDescriptions:
              exit-prompt: The question shown when the user tries to leave. `onClose` fires instead.
              high-latency: >-
                The notice that a task is slow. `onClose` fires instead, and the task goes on.
              authentication-success: Everything after sign-in. `onFinish` fires instead, and the task goes on.
        experiments:
          type: object
          description: Overrides of the experiments set in the console, for this session.
          properties:
            fractionalDeposits:
              type: boolean
              description: Whether the user may move only part of their pay.
            unemploymentCarousel:
              type: boolean
              description: Whether to feature unemployment agencies on the search screen.
            manualFallback:
              type: boolean
              description: Whether to offer manual instructions after a failure.
        features:
          type: object
          description: Overrides of the features set in the console, for this session.
          properties:
            coAuth:
              type: boolean
              description: >-
                Whether to offer sign-in by a code instead of a password, where it is supported.
            manualDepositFlow:
              type: boolean
              description: >-
                Whether to offer a filled-in deposit form for employers that cannot be reached.
            customSearch:
              type: boolean
              description: >-
                Whether your app has its own search. Going back from sign-in then closes Transact.
        customer:
          type: object
          description: How you are named in Transact.
          required: [name]
          properties:
            name:
              type: string
              description: The name to show in place of the one in the console.
              maxLength: 64
        sessionContext:
          type: string
          description: >-
            A label for the place in your app that opened Transact. The console groups its reports by it.
          maxLength: 64
        conversionToken:
          type: string
          description: >-
            The token from a `conversion-opportunity-created` event. The user resumes where they stopped.
        inSdk:
          type: boolean
          description: >-
            Whether an SDK hosts Transact. Set it to `false` when you open the URL yourself and handle no callbacks; controls that need them are then hidden.
          default: true
        product:
          type: string
          description: Use `tasks[].operation` instead.
          enum: [deposit, verify, tax]
          deprecated: true
          x-sunset: '2027-12-31'
        additionalProduct:
          type: string
          description: Add a second entry to `tasks` instead.
          enum: [deposit, verify, tax]
          deprecated: true
          x-sunset: '2027-12-31'
        distribution:
          $ref: ../schemas/task.yaml#/Distribution
          description: Use `tasks[].distribution` instead.
          deprecated: true
          x-sunset: '2027-12-31'
  examples:
    - publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
      scope: user-link
      tasks:
        - operation: deposit
      theme:
        brandColor: '#2f6f5e'
