task-authentication-status-updated:
  post:
    tags: [Task events]
    operationId: taskAuthenticationStatusUpdated
    summary: Task authentication status updated
    description: >-
      Fires when the payroll system accepts or refuses the user's sign-in. In a just-in-time flow, `authenticated: true` is the moment to supply the bank account.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollTaskEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: task-authentication-status-updated
                  data:
                    type: object
                    description: The result of the sign-in.
                    required: [authenticated]
                    properties:
                      authenticated:
                        type: boolean
                        description: Whether the user is signed in.
                        examples: [true]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

task-workflow-finished:
  post:
    tags: [Task events]
    operationId: taskWorkflowFinished
    summary: Task workflow finished
    description: >-
      Fires once, when the last task of a workflow has ended or a task has ended the workflow early. `task` is the last task that ran.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollTaskEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: task-workflow-finished
                  data:
                    type: object
                    description: The outcome of the workflow.
                    required: [status]
                    properties:
                      status:
                        type: string
                        description: '`completed` if every task that ran completed, and otherwise `failed`.'
                        enum: [completed, failed]
                      reason:
                        $ref: ../schemas/task.yaml#/FailureReason
          example:
            eventType: task-workflow-finished
            eventTime: '2026-03-09T14:32:10Z'
            user:
              _id: 65f0a1c47be2d90013a4c801
              identifier: user-1042
            company:
              _id: 64b7e5d21c9fa80008d3b6a4
              name: Larkspur Grocers
            task: 65f0a2e97be2d90013a4c8d2
            taskWorkflow: 65f0a2e87be2d90013a4c8c7
            product: deposit
            data:
              status: completed
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

conversion-opportunity-created:
  post:
    tags: [Task events]
    operationId: conversionOpportunityCreated
    summary: Conversion opportunity created
    description: >-
      Fires when a user who did not finish is likely to succeed on another try, for example after an outage has ended. Invite them back, and pass the token to Transact so that they resume where they stopped.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollAttemptEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: conversion-opportunity-created
                  data:
                    type: object
                    description: The opportunity.
                    required: [reason, conversionToken, expiresAt]
                    properties:
                      reason:
                        type: string
                        description: Why another try is worthwhile.
                        enum: [retry-task, resume-task]
                        x-enumDescriptions:
                          retry-task: The cause of an earlier failure has passed.
                          resume-task: The user chose a company and left before signing in.
                      conversionToken:
                        type: string
                        description: The value for `conversionToken` in the Transact configuration.
                        examples: [cv-7a41d09e52c8]
                      expiresAt:
                        type: string
                        format: date-time
                        description: When the token stops working, 7 days after the event.
                        examples: ['2026-03-16T14:32:10Z']
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
