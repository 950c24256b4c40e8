endpoints:
  get:
    tags: [Webhook endpoint]
    operationId: listWebhookEndpoints
    summary: List webhook endpoints
    description: >-
      Lists the endpoints of this environment, including those made in the console. There are at most 20, so the list is not paged.
    responses:
      '200':
        description: The endpoints.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  required: [endpoints]
                  properties:
                    endpoints:
                      type: array
                      description: The endpoints, oldest first.
                      items:
                        $ref: ../schemas/webhook-endpoint.yaml#/WebhookEndpoint
                  description: The result.
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError
  post:
    tags: [Webhook endpoint]
    operationId: createWebhookEndpoint
    summary: Create a webhook endpoint
    description: >-
      Registers an address for the events that you name. Deliveries begin at once; earlier events are not sent. Give a `secretId` so that one known secret signs every delivery.
    parameters:
      - $ref: ../../shared/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/webhook-endpoint.yaml#/WebhookEndpointSettings
          example:
            url: https://app.example.com/webhooks
            eventTypes: [task-status-updated]
            secretId: 65d4e0b69f2ac30011e8d507
    responses:
      '200':
        description: The endpoint was created.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  description: The result.
                  required: [endpoint]
                  properties:
                    endpoint:
                      $ref: ../schemas/webhook-endpoint.yaml#/WebhookEndpoint
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError

endpoint:
  put:
    tags: [Webhook endpoint]
    operationId: updateWebhookEndpoint
    summary: Update a webhook endpoint
    description: >-
      Replaces the address, events and secret of an endpoint. Send the whole list of events, not only the new ones. Retries that are still due use the new settings.
    parameters:
      - name: _id
        in: path
        required: true
        description: The id of the endpoint.
        schema:
          type: string
        example: 65d4e1c29f2ac30011e8d5a9
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/webhook-endpoint.yaml#/WebhookEndpointSettings
          example:
            url: https://app.example.com/webhooks
            eventTypes: [task-status-updated, statements-added]
            secretId: 65d4e0b69f2ac30011e8d507
    responses:
      '200':
        description: The endpoint as it now stands.
        content:
          application/json:
            schema:
              $ref: ../schemas/webhook-endpoint.yaml#/WebhookEndpoint
            example:
              _id: 65d4e1c29f2ac30011e8d5a9
              apiVersion: v2
              url: https://app.example.com/webhooks
              eventTypes: [task-status-updated, statements-added]
              secretId: 65d4e0b69f2ac30011e8d507
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '404':
        $ref: ../../shared/responses.yaml#/NotFound
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError
  delete:
    tags: [Webhook endpoint]
    operationId: deleteWebhookEndpoint
    summary: Delete a webhook endpoint
    description: >-
      Stops all deliveries to an endpoint, including retries that are still due. The secret that signed them is kept.
    parameters:
      - name: _id
        in: path
        required: true
        description: The id of the endpoint.
        schema:
          type: string
        example: 65d4e1c29f2ac30011e8d5a9
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Success
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '404':
        $ref: ../../shared/responses.yaml#/NotFound
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError
