WebhookEndpointSettings:
  type: object
  description: Where to send events, and which ones.
  required: [url, eventTypes]
  properties:
    url:
      type: string
      format: uri
      description: The HTTPS address that receives the events.
      maxLength: 2048
      examples: ['https://app.example.com/webhooks']
    eventTypes:
      type: array
      description: >-
        The names of the events to send. Events of both products can share an endpoint.
      minItems: 1
      uniqueItems: true
      items:
        $ref: '#/EventType'
      examples: [[task-status-updated]]
    secretId:
      type: string
      description: >-
        The id of the secret that signs each delivery. Without it, the secret that created the user's access token signs, or your oldest secret if that one was deleted or the event has no user.
      examples: [65d4e0b69f2ac30011e8d507]

WebhookEndpoint:
  description: An address that receives events.
  allOf:
    - type: object
      required: [_id, apiVersion]
      properties:
        _id:
          type: string
          description: The id of the endpoint.
          examples: [65d4e1c29f2ac30011e8d5a9]
        apiVersion:
          type: string
          description: >-
            The version of the paylink payloads that it receives. It is the version that was current when the endpoint was created, and no update changes it.
          enum: [v1, v2]
          examples: [v2]
    - $ref: '#/WebhookEndpointSettings'

Secret:
  type: object
  description: An API secret, without its value.
  required: [_id, name, lastFour, createdAt]
  properties:
    _id:
      type: string
      description: The id of the secret.
      examples: [65d4e0b69f2ac30011e8d507]
    name:
      type: string
      description: Your label for the secret.
      examples: [Webhook signing]
    lastFour:
      type: string
      description: The last four characters of the value.
      examples: [7d2e]
    createdAt:
      type: string
      format: date-time
      description: When the secret was created.
      examples: ['2026-02-20T09:15:00Z']

EventType:
  type: string
  description: The name of an event of either product.
  enum:
    - task-status-updated
    - task-status-patched
    - task-authentication-status-updated
    - task-workflow-finished
    - conversion-opportunity-created
    - linked-account-connected
    - linked-account-refresh-failed
    - linked-account-disconnected
    - deposit-accounts-synced
    - deposit-accounts-added
    - deposit-accounts-updated
    - deposit-accounts-removed
    - deposit-switch-removed
    - income-synced
    - income-updated
    - employment-synced
    - employment-updated
    - identity-synced
    - identity-updated
    - statements-synced
    - statements-added
    - timesheets-synced
    - timesheets-added
    - taxes-synced
    - taxes-added
    - payroll-data-fetched
    - employer-updated
    - employer-synced
    - employer-disconnected
    - employee-created
    - employee-updated
    - employee-terminated
    - employee-rehired
    - employee-deleted
    - employee-deduction-request-updated
    - payroll-run-created
    - payroll-run-updated
    - payroll-run-processed
    - payroll-run-paid
    - payroll-run-reversed
    - payroll-run-cancelled
    - maintenance-mode
    - pay-link-accounts-updated
