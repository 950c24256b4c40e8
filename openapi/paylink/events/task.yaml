MerchantEvent:
  description: An event about the merchant accounts of a user.
  allOf:
    - $ref: ../../shared/event.yaml#/Event
    - type: object
      required: [user]
      properties:
        user:
          $ref: ../../shared/event.yaml#/EventUser
        company:
          $ref: ../schemas/task.yaml#/Merchant

task-status-updated:
  post:
    tags: [Task events]
    operationId: taskStatusUpdated
    summary: Task status updated
    description: >-
      Fires each time a task changes state. It is the record of the outcome, because a task can go on after the user closes Transact. Once you have seen `completed` or `failed`, ignore a late `queued` or `processing`. The event holds no account data; that comes with `pay-link-accounts-updated`.
    x-scopes: [pay-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - allOf:
                  - $ref: '#/MerchantEvent'
                  - $ref: ../../shared/event.yaml#/TaskContext
                  - type: object
                    required: [product]
                    properties:
                      product:
                        $ref: ../schemas/task.yaml#/PaylinkProduct
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: task-status-updated
                  data:
                    type: object
                    description: The change.
                    required: [status]
                    properties:
                      previousStatus:
                        description: The state before the change. It is absent for a task that was just queued.
                        allOf:
                          - $ref: ../../shared/task.yaml#/TaskStatus
                        examples: [processing]
                      status:
                        description: The state after the change.
                        allOf:
                          - $ref: ../../shared/task.yaml#/TaskStatus
                        examples: [completed]
                      reason:
                        $ref: ../schemas/task.yaml#/FailureReason
                      flow:
                        $ref: ../../shared/common.yaml#/ActionType
                        description: For a task that runs an action, which one.
                      managedBy:
                        $ref: ../schemas/task.yaml#/BillingPartner
                      paymentMethod:
                        type: object
                        description: For a completed switch, the payment method now on file.
                        required: [type, lastFour]
                        properties:
                          type:
                            type: string
                            description: The kind of payment method.
                            enum: [card, bank]
                          lastFour:
                            type: string
                            description: The last four digits of the number.
                            examples: ['1111']
          examples:
            completed:
              summary: Completed
              value:
                eventType: task-status-updated
                eventTime: '2026-03-09T14:32:10Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64c2f9b83e7ad10009c5d771
                  name: Moonreel
                task: 65f1b5c48c3fe20017b9a31d
                taskWorkflow: 65f1b5c38c3fe20017b9a312
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: switch
                metadata:
                  campaign: spring-welcome
                data:
                  previousStatus: processing
                  status: completed
                  paymentMethod:
                    type: card
                    lastFour: '1111'
            queued:
              summary: Queued
              value:
                eventType: task-status-updated
                eventTime: '2026-03-09T14:31:22Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64c2f9b83e7ad10009c5d771
                  name: Moonreel
                task: 65f1b5c48c3fe20017b9a31d
                taskWorkflow: 65f1b5c38c3fe20017b9a312
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: switch
                metadata:
                  campaign: spring-welcome
                data:
                  status: queued
            processing:
              summary: Processing
              value:
                eventType: task-status-updated
                eventTime: '2026-03-09T14:31:24Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64c2f9b83e7ad10009c5d771
                  name: Moonreel
                task: 65f1b5c48c3fe20017b9a31d
                taskWorkflow: 65f1b5c38c3fe20017b9a312
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: switch
                metadata:
                  campaign: spring-welcome
                data:
                  previousStatus: queued
                  status: processing
            failed:
              summary: Failed
              value:
                eventType: task-status-updated
                eventTime: '2026-03-09T14:32:10Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64c2f9b83e7ad10009c5d771
                  name: Moonreel
                task: 65f1b5c48c3fe20017b9a31d
                taskWorkflow: 65f1b5c38c3fe20017b9a312
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: switch
                metadata:
                  campaign: spring-welcome
                data:
                  previousStatus: processing
                  status: failed
                  reason: payment-method-declined
            action:
              summary: Completed action
              value:
                eventType: task-status-updated
                eventTime: '2026-03-09T14:32:10Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64c2f9b83e7ad10009c5d771
                  name: Moonreel
                task: 65f1b6a68c3fe20017b9a3b8
                taskWorkflow: 65f1b6a58c3fe20017b9a3ad
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: paylink
                data:
                  previousStatus: processing
                  status: completed
                  flow: cancel-plan
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
