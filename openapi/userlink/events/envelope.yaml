PayrollEvent:
  description: An event about one payroll account of a user.
  allOf:
    - $ref: ../../shared/event.yaml#/Event
    - type: object
      required: [user, company]
      properties:
        user:
          $ref: ../../shared/event.yaml#/EventUser
        company:
          $ref: ../schemas/company.yaml#/Company
        connector:
          $ref: ../schemas/company.yaml#/Connector
        linkedAccount:
          type: string
          description: The id of the linked account. It is absent without continuous access.
          examples: [65f0a31b7be2d90013a4c913]

PayrollTaskEvent:
  description: An event about a payroll task.
  allOf:
    - $ref: '#/PayrollEvent'
    - $ref: ../../shared/event.yaml#/TaskContext
    - type: object
      required: [product]
      properties:
        product:
          $ref: ../schemas/company.yaml#/Product

PayrollAttemptEvent:
  description: An event about an attempt that may have ended before a task was created.
  allOf:
    - $ref: '#/PayrollEvent'
    - type: object
      required: [product]
      properties:
        task:
          type: string
          description: The id of the task that failed. It is absent for `resume-task`.
          examples: [65f0a1d97be2d90013a4c82e]
        taskWorkflow:
          type: string
          description: The id of the workflow of that task. It is absent for `resume-task`.
          examples: [65f0a1d87be2d90013a4c823]
        publicToken:
          type: string
          format: uuid
          description: The public token that started the attempt, if one did.
          examples: [b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604]
        authenticationMethod:
          $ref: ../../shared/task.yaml#/AuthenticationMethod
        metadata:
          $ref: ../../shared/common.yaml#/Metadata
        product:
          $ref: ../schemas/company.yaml#/Product

PayrollDataEvent:
  description: An event about data that a task has read.
  allOf:
    - $ref: '#/PayrollEvent'
    - type: object
      required: [task, product]
      properties:
        task:
          type: string
          description: The id of the task that read the data.
          examples: [65f0a1f07be2d90013a4c85a]
        product:
          type: string
          description: The product that read the data.
          enum: [deposit, verify, tax]
          examples: [verify]

EmployerEvent:
  description: An event about an employer that an administrator has connected.
  allOf:
    - $ref: ../../shared/event.yaml#/Event
    - type: object
      required: [user, company, product]
      properties:
        user:
          $ref: ../../shared/event.yaml#/EventUser
          description: The administrator who connected the employer.
        company:
          $ref: ../schemas/company.yaml#/Company
        connector:
          $ref: ../schemas/company.yaml#/Connector
        product:
          type: string
          description: The product that read the data.
          const: employerLinkVerify
