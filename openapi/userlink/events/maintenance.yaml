maintenance-mode:
  post:
    tags: [Maintenance events]
    operationId: maintenanceMode
    summary: Maintenance mode
    description: >-
      Fires when a company goes into maintenance, and again when it comes out. It concerns no single user. Use it to hide the company in your own screens for that time.
    x-scopes: [user-link, pay-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - allOf:
                  - $ref: ../../shared/event.yaml#/Event
                  - type: object
                    required: [company]
                    properties:
                      company:
                        $ref: ../schemas/company.yaml#/Company
                      connector:
                        $ref: ../schemas/company.yaml#/Connector
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: maintenance-mode
                  data:
                    type: object
                    description: The state of the company.
                    required: [status, products]
                    properties:
                      status:
                        type: string
                        description: Whether tasks can run.
                        enum: [maintenance, operational]
                        x-enumDescriptions:
                          maintenance: New tasks for the listed products fail with `system-unavailable`.
                          operational: The listed products work again.
                      products:
                        type: array
                        description: The products that are affected.
                        items:
                          type: string
                        examples: [[deposit, verify]]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
