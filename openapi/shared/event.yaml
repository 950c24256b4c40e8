DeliveryHeaders:
  type: object
  description: >-
    The headers of every delivery. A delivery is a POST in CloudEvents binary mode, with the event as its JSON body.
  x-delivery:
    signatureHeader: x-hmac-signature-sha-256
    source: com.example
    timeoutSeconds: 10
    retries: 3
    retrySeconds: 30
  required:
    - content-type
    - x-hmac-signature-sha-256
    - ce-specversion
    - ce-id
    - ce-time
    - ce-source
    - ce-type
  properties:
    content-type:
      type: string
      description: The media type of the body.
      const: application/json
    x-hmac-signature-sha-256:
      type: string
      description: >-
        The HMAC-SHA256 of the raw body, keyed with the endpoint's secret, in lowercase hex. Compute it over the bytes as received, and compare in constant time.
      pattern: ^[0-9a-f]{64}$
      examples: [5c1e9a7f03b84d62e7a0c3f9184b6d25f0e8a47c9b31d6025a7e4c8f1b093d6e]
    ce-specversion:
      type: string
      description: The CloudEvents version.
      const: '1.0'
    ce-id:
      type: string
      format: uuid
      description: >-
        The id of the event. It is the same on every retry, so use it to drop duplicates.
      examples: [e41b7c08-6d2f-4a93-b5e0-7f18c2d9a364]
    ce-time:
      type: string
      format: date-time
      description: When the event happened. It equals `eventTime` in the body.
      examples: ['2026-03-09T14:32:10Z']
    ce-source:
      type: string
      description: The sender, as a reversed domain name.
      examples: [com.example]
    ce-type:
      type: string
      description: The source, a dot and the name of the event.
      examples: [com.example.task-status-updated]

Event:
  type: object
  description: What every event carries.
  required: [eventType, eventTime]
  properties:
    eventType:
      type: string
      description: The name of the event.
    eventTime:
      type: string
      format: date-time
      description: >-
        When the event happened. Events can arrive out of order, so order them by this.
      examples: ['2026-03-09T14:32:10Z']

EventUser:
  type: object
  description: The user whom the event concerns.
  required: [_id, identifier]
  properties:
    _id:
      type: string
      description: The id that %brand% gave the user.
      examples: [65f0a1c47be2d90013a4c801]
    identifier:
      $ref: ./common.yaml#/UserIdentifier
    connected:
      type: boolean
      description: Whether the user has a working standing connection.
      examples: [true]

TaskContext:
  type: object
  description: The task that an event reports on.
  required: [task, taskWorkflow]
  properties:
    task:
      type: string
      description: The id of the task.
      examples: [65f0a2e97be2d90013a4c8d2]
    taskWorkflow:
      type: string
      description: The id of the workflow that the task belongs to.
      examples: [65f0a2e87be2d90013a4c8c7]
    publicToken:
      type: string
      format: uuid
      description: >-
        The public token that started the task. It is absent if your server or a schedule started it.
      examples: [b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604]
    authenticationMethod:
      $ref: ./task.yaml#/AuthenticationMethod
    metadata:
      $ref: ./common.yaml#/Metadata
