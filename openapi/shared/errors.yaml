ErrorCode:
  type: integer
  description: What went wrong. The first three digits are the HTTP status.
  enum:
    - 40001
    - 40002
    - 40011
    - 40012
    - 40020
    - 40021
    - 40030
    - 40101
    - 40102
    - 40103
    - 40401
    - 42201
    - 42901
    - 50001
  x-enumDescriptions:
    40001: The body is not valid JSON. Correct it before you send it again.
    40002: The cursor is unknown or has expired. Start again from the first page.
    40011: >-
      No user has this identifier in this environment. Create an access token for the user first.
    40012: >-
      The idempotency key was used with a different body. Use a new key for a new request.
    40020: >-
      The resource is not in a state that allows the request. Read it again and check its state.
    40021: >-
      The user has to sign in again before the work can start. Open Transact for them.
    40030: >-
      The request carried a card number to the API host. Send it to the card-data host.
    40101: The credentials are missing, wrong or meant for the other environment.
    40102: The public token has expired or was revoked. Create a new one.
    40103: The credentials are valid but do not cover this operation, product or user.
    40401: Nothing with this id exists in this environment.
    42201: A parameter, header or body field is invalid. `errors` lists each problem.
    42901: The rate limit is used up. Wait for the number of seconds in `Retry-After`.
    50001: >-
      The request failed on the server. Retry with a growing delay and the same idempotency key.
  x-enumCauses:
    40001: malformed-body
    40002: bad-cursor
    40011: unknown-user
    40012: reused-key
    40020: wrong-state
    40021: sign-in-needed
    40030: wrong-host
    40101: bad-credentials
    40102: expired-token
    40103: not-covered
    40401: not-found
    42201: invalid-request
    42901: rate-limited
    50001: server-error

Error:
  type: object
  description: The body of every error answer.
  required: [message, code]
  properties:
    message:
      type: string
      description: An explanation for your logs. The wording can change, so branch on `code`.
      examples: [No user has the identifier user-1042.]
    code:
      $ref: '#/ErrorCode'

ValidationEntry:
  type: object
  description: One rule that a value broke.
  required: [path, keyword, message, params]
  properties:
    path:
      type: string
      description: Where the value stands, with dots between levels.
      examples: [identifier]
    keyword:
      type: string
      description: The rule that failed, such as `required`, `type`, `enum` or `minLength`.
      examples: [minLength]
    message:
      type: string
      description: What the rule expects.
      examples: [must have at least 1 character]
    params:
      type: object
      description: The settings of the rule, such as `limit`, `type` or `allowedValues`.
      examples:
        - limit: 1
      additionalProperties: true

ValidationError:
  description: An error that lists the invalid values.
  allOf:
    - $ref: '#/Error'
    - type: object
      required: [errors]
      properties:
        errors:
          type: array
          description: One entry for each problem.
          minItems: 1
          items:
            $ref: '#/ValidationEntry'
