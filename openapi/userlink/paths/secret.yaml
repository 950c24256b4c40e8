secrets:
  get:
    tags: [Secret]
    operationId: listSecrets
    summary: List secrets
    description: >-
      Lists the API secrets of this environment without their values. There are at most 10, so the list is not paged.
    responses:
      '200':
        description: The secrets.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: object
                  required: [secrets]
                  properties:
                    secrets:
                      type: array
                      description: The secrets, oldest first.
                      items:
                        $ref: ../schemas/webhook-endpoint.yaml#/Secret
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
    tags: [Secret]
    operationId: createSecret
    summary: Create a secret
    description: >-
      Creates an API secret that works at once, beside your existing ones. Only this answer holds its value, so store it now. To rotate, create a secret, give each endpoint a `secretId` other than the old one, move your servers, then [delete the old one](#secret__delete-secret).
    parameters:
      - $ref: ../../shared/parameters.yaml#/IdempotencyKey
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [name]
            properties:
              name:
                type: string
                description: A label that says what the secret is for.
                minLength: 1
                maxLength: 64
          example:
            name: Webhook signing
    responses:
      '200':
        description: The secret, with its value.
        content:
          application/json:
            schema:
              allOf:
                - $ref: ../schemas/webhook-endpoint.yaml#/Secret
                - type: object
                  required: [token]
                  properties:
                    token:
                      type: string
                      description: The value to send as `x-api-secret` and to check signatures with.
                      examples: [example-secret-5b90c1a47d2e]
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

deleteSecret:
  delete:
    tags: [Secret]
    operationId: deleteSecret
    summary: Delete a secret
    description: >-
      Deletes a secret. Requests that carry it fail from then on. You cannot delete your last secret, or one that an endpoint names as its `secretId`; both fail with code `40020`.
    parameters:
      - name: _id
        in: path
        required: true
        description: The id of the secret.
        schema:
          type: string
        example: 65d4e2f19f2ac30011e8d63c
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
