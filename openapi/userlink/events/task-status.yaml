task-status-updated:
  post:
    tags: [Task events]
    operationId: taskStatusUpdated
    summary: Task status updated
    description: >-
      Fires each time a task changes state. It is the record of the outcome, because a task can go on after the user closes Transact. Once you have seen `completed` or `failed`, ignore a late `queued` or `processing`.
    x-scopes: [user-link, employer-link]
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
                      distributionType:
                        $ref: ../schemas/task.yaml#/DistributionType
                        description: For a completed deposit task, how the share was set.
                      distributionAmount:
                        type: number
                        description: >-
                          For a completed deposit task, the US dollars or the percentage. It is absent for `total`.
                        examples: [25]
                      outputs:
                        type: array
                        description: For a completed verify or tax task, the kinds of data that it read.
                        items:
                          $ref: ../schemas/company.yaml#/DataCategory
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
                  _id: 64b7e5d21c9fa80008d3b6a4
                  name: Larkspur Grocers
                task: 65f0a2e97be2d90013a4c8d2
                taskWorkflow: 65f0a2e87be2d90013a4c8c7
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: deposit
                metadata:
                  campaign: spring-welcome
                data:
                  previousStatus: processing
                  status: completed
                  distributionType: percent
                  distributionAmount: 25
            queued:
              summary: Queued
              value:
                eventType: task-status-updated
                eventTime: '2026-03-09T14:31:22Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64b7e5d21c9fa80008d3b6a4
                  name: Larkspur Grocers
                task: 65f0a2e97be2d90013a4c8d2
                taskWorkflow: 65f0a2e87be2d90013a4c8c7
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: deposit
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
                  _id: 64b7e5d21c9fa80008d3b6a4
                  name: Larkspur Grocers
                task: 65f0a2e97be2d90013a4c8d2
                taskWorkflow: 65f0a2e87be2d90013a4c8c7
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: deposit
                metadata:
                  campaign: spring-welcome
                data:
                  previousStatus: queued
                  status: processing
            failed:
              summary: Failed
              value:
                eventType: task-status-updated
                eventTime: '2026-03-09T14:29:05Z'
                user:
                  _id: 65f0a1c47be2d90013a4c801
                  identifier: user-1042
                company:
                  _id: 64b7e5d21c9fa80008d3b6a4
                  name: Larkspur Grocers
                task: 65f0a1d97be2d90013a4c82e
                taskWorkflow: 65f0a1d87be2d90013a4c823
                publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
                product: deposit
                metadata:
                  campaign: spring-welcome
                data:
                  previousStatus: processing
                  status: failed
                  reason: bad-credentials
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

task-status-patched:
  post:
    tags: [Task events]
    operationId: taskStatusPatched
    summary: Task status patched
    description: >-
      Fires when a final state is corrected afterward, for example when a deposit change that timed out turns out to have been saved. It overrides the earlier outcome.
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
                    const: task-status-patched
                  data:
                    type: object
                    description: The correction.
                    required: [previousStatus, status]
                    properties:
                      previousStatus:
                        description: The final state that was reported earlier.
                        allOf:
                          - $ref: ../../shared/task.yaml#/TaskStatus
                        examples: [failed]
                      status:
                        description: The state after the change.
                        allOf:
                          - $ref: ../../shared/task.yaml#/TaskStatus
                        examples: [completed]
                      reason:
                        $ref: ../schemas/task.yaml#/FailureReason
                      distributionType:
                        $ref: ../schemas/task.yaml#/DistributionType
                        description: For a deposit task corrected to `completed`, how the share was set.
                      distributionAmount:
                        type: number
                        description: >-
                          For a deposit task corrected to `completed`, the US dollars or the percentage. It is absent for `total`.
                        examples: [25]
          example:
            eventType: task-status-patched
            eventTime: '2026-03-09T16:05:41Z'
            user:
              _id: 65f0a1c47be2d90013a4c801
              identifier: user-1042
            company:
              _id: 64b7e5d21c9fa80008d3b6a4
              name: Larkspur Grocers
            task: 65f0a2e97be2d90013a4c8d2
            taskWorkflow: 65f0a2e87be2d90013a4c8c7
            publicToken: b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604
            product: deposit
            metadata:
              campaign: spring-welcome
            data:
              previousStatus: failed
              status: completed
              distributionType: percent
              distributionAmount: 25
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
