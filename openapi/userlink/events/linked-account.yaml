linked-account-connected:
  post:
    tags: [Linked account events]
    operationId: linkedAccountConnected
    summary: Linked account connected
    description: >-
      Fires when a standing connection is first made, and when the user repairs a broken one. Store `linkedAccount` to start later tasks.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: linked-account-connected
                  data:
                    type: object
                    description: The connection.
                    required: [transactRequired]
                    properties:
                      transactRequired:
                        type: boolean
                        description: Whether the user must be present for the next task.
                        examples: [false]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

linked-account-refresh-failed:
  post:
    tags: [Linked account events]
    operationId: linkedAccountRefreshFailed
    summary: Linked account refresh failed
    description: >-
      Fires when a scheduled refresh fails but the connection may still work. The refresh is tried again the next day, so the user need not act.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: linked-account-refresh-failed
                  data:
                    type: object
                    description: The failure.
                    required: [reason, nextAttemptAt]
                    properties:
                      reason:
                        $ref: ../schemas/task.yaml#/FailureReason
                      nextAttemptAt:
                        type: string
                        format: date-time
                        description: When the next refresh is due.
                        examples: ['2026-03-10T14:30:00Z']
          example:
            eventType: linked-account-refresh-failed
            eventTime: '2026-03-09T14:32:10Z'
            user:
              _id: 65f0a1c47be2d90013a4c801
              identifier: user-1042
            company:
              _id: 64b7e5d21c9fa80008d3b6a4
              name: Larkspur Grocers
            linkedAccount: 65f0a31b7be2d90013a4c913
            data:
              reason: unknown-error
              nextAttemptAt: '2026-03-10T14:30:00Z'
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

linked-account-disconnected:
  post:
    tags: [Linked account events]
    operationId: linkedAccountDisconnected
    summary: Linked account disconnected
    description: >-
      Fires when a standing connection stops working, for example after a password change, or when you end monitoring. Refreshes stop until the user signs in through Transact again.
    x-scopes: [user-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/PayrollEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: linked-account-disconnected
                  data:
                    type: object
                    description: Why the connection ended.
                    properties:
                      reason:
                        $ref: ../schemas/task.yaml#/FailureReason
                        description: The failure that broke the connection. It is absent if you ended monitoring.
          example:
            eventType: linked-account-disconnected
            eventTime: '2026-03-09T14:32:10Z'
            user:
              _id: 65f0a1c47be2d90013a4c801
              identifier: user-1042
              connected: false
            company:
              _id: 64b7e5d21c9fa80008d3b6a4
              name: Larkspur Grocers
            linkedAccount: 65f0a31b7be2d90013a4c913
            data:
              reason: expired
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
