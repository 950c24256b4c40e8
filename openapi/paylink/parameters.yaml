UserIdentifierHeader:
  name: user-identifier
  in: header
  required: true
  description: >-
    Your own id for the user, as given when their access token was created. With a public token, it must name the user of that token.
  schema:
    type: string
    minLength: 1
    maxLength: 128
  example: user-1042

ApiVersion:
  name: x-api-version
  in: header
  required: true
  description: Selects version 2. A request without this header is handled as version 1.
  schema:
    type: string
    enum: [v2]
  example: v2

AccountId:
  name: id
  in: path
  required: true
  description: The `_id` of the account.
  schema:
    type: string
  example: 65f1b4d08c3fe20017b9a240
