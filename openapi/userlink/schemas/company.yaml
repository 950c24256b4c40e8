Product:
  type: string
  description: The product that a task runs.
  enum: [deposit, verify, tax, employerLinkVerify]
  x-enumDescriptions:
    deposit: Changes where pay is deposited.
    verify: Reads income, employment and identity data.
    tax: Retrieves tax documents.
    employerLinkVerify: Reads the employees and payroll runs of an employer.

Company:
  type: object
  description: An employer, gig platform or agency that pays the user.
  required: [_id, name]
  properties:
    _id:
      type: string
      description: The id of the company.
      examples: [64b7e5d21c9fa80008d3b6a4]
    name:
      type: string
      description: The name to show.
      examples: [Larkspur Grocers]
    branding:
      $ref: ../../shared/common.yaml#/Branding

Connector:
  type: object
  description: The payroll system through which a company is reached.
  required: [_id, name]
  properties:
    _id:
      type: string
      description: The id of the connector.
      examples: [64b7e1a01c9fa80008d3b215]
    name:
      type: string
      description: The name to show.
      examples: [Wrenfield Payroll]
    branding:
      $ref: ../../shared/common.yaml#/Branding

AnyProduct:
  type: string
  description: A product of either line.
  enum: [deposit, verify, tax, switch, present, manage]

CompanyListing:
  description: A company as search returns it.
  allOf:
    - $ref: '#/Company'
    - type: object
      required: [status, tags, availableProducts]
      properties:
        status:
          type: string
          description: Whether tasks can run for the company now.
          enum: [operational, under-maintenance, disabled]
          x-enumDescriptions:
            operational: Tasks run as usual.
            under-maintenance: Some or all products are paused for a short time.
            disabled: No task can run.
        tags:
          type: array
          description: The categories of the company.
          items:
            $ref: ../../shared/common.yaml#/CompanyTag
          examples: [[]]
        availableProducts:
          type: array
          description: The products that the company supports.
          items:
            $ref: '#/AnyProduct'
          examples: [[deposit, verify, tax]]
        availableActions:
          type: array
          description: >-
            Actions that can be offered before an account is connected. Only merchants with a single plan have any.
          items:
            type: object
            description: An optimistic action.
            required: [id, type]
            properties:
              id:
                type: string
                description: The id to pass to Transact.
                examples: [65f1b4d28c3fe20017b9a2f6]
              type:
                $ref: ../../shared/common.yaml#/ActionType
          examples: [[]]
        managedBy:
          type: array
          description: Partners that can bill for this merchant, such as an app store.
          items:
            $ref: '#/Company'
          examples: [[]]
        hasAlternativeConnectors:
          type: boolean
          description: Whether some workers use another payroll system than the main one.
          examples: [false]

CompanyDetails:
  description: A company with its payroll systems.
  allOf:
    - $ref: '#/CompanyListing'
    - type: object
      properties:
        connector:
          description: The main payroll system of the company. It is absent for a merchant.
          allOf:
            - $ref: '#/Connector'
            - type: object
              properties:
                availableProducts:
                  type: array
                  description: The products that this system supports.
                  items:
                    $ref: '#/AnyProduct'
                  examples: [[deposit, verify, tax]]
        alternativeConnectors:
          type: array
          description: Other payroll systems that the company uses.
          items:
            $ref: '#/Connector'
          examples: [[]]
        underMaintenanceProductsAndActions:
          type: array
          description: The products and action types that are paused now.
          items:
            type: string
          examples: [[]]
        isConfigurableConnector:
          type: boolean
          description: >-
            Whether the user is asked for a detail, such as a company code, before signing in.
          examples: [false]

LinkedAccount:
  type: object
  description: A standing connection to one payroll account of a user.
  required: [_id, valid, transactRequired, company, connector]
  properties:
    _id:
      type: string
      description: The id of the linked account.
      examples: [65f0a31b7be2d90013a4c913]
    valid:
      type: boolean
      description: Whether the connection still works.
      examples: [true]
    transactRequired:
      type: boolean
      description: Whether the user must be present, in Transact, for the next task.
      examples: [false]
    lastSuccess:
      type: string
      format: date-time
      description: When a task last completed through this connection.
      examples: ['2026-03-09T14:32:10Z']
    lastFailure:
      type: [string, 'null']
      format: date-time
      description: When a task last failed through this connection, or `null` if none has.
      examples: [null]
    company:
      $ref: '#/Company'
    connector:
      $ref: '#/Connector'

DataCategory:
  type: string
  description: A kind of payroll data.
  enum:
    - income
    - statements
    - accounts
    - employment
    - taxes
    - identity
    - timesheets
