Success:
  description: The change was made.
  content:
    application/json:
      schema:
        type: object
        required: [success]
        properties:
          success:
            type: boolean
            description: Always `true`. A failure has an error status instead.
            examples: [true]

Acknowledged:
  description: >-
    Answer with any 2xx status within 10 seconds. After any other outcome the delivery is tried up to 3 more times, 30 seconds apart.

BadRequest:
  description: The request cannot be carried out as it stands. `code` says why.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Error
      example:
        message: The request cannot be carried out in the current state.
        code: 40020

UnknownUser:
  description: The user is unknown, or the request cannot be carried out as it stands.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Error
      example:
        message: No user has the identifier user-1042.
        code: 40011

Unauthorized:
  description: The credentials are missing, wrong, expired or not enough for this request.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Error
      example:
        message: The credentials are missing or wrong.
        code: 40101

NotFound:
  description: An id in the request matches nothing in this environment.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Error
      example:
        message: The resource was not found.
        code: 40401

ValidationFailed:
  description: A parameter, header or body field is invalid.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/ValidationError
      example:
        message: The request is invalid.
        code: 42201
        errors:
          - path: identifier
            keyword: minLength
            message: must have at least 1 character
            params:
              limit: 1

TooManyRequests:
  description: >-
    The rate limit is used up. An API key may make 600 requests a minute in Production and 120 in Sandbox. A public token may make 60.
  headers:
    Retry-After:
      description: The number of seconds to wait before the next request.
      schema:
        type: integer
        minimum: 1
        maximum: 60
      example: 12
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Error
      example:
        message: Too many requests. Try again in 12 seconds.
        code: 42901

ServerError:
  description: The request failed on the server. Retry with a growing delay.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Error
      example:
        message: The request could not be completed.
        code: 50001
