Identifier:
  name: identifier
  in: path
  required: true
  description: Your own id for the user, as given when their access token was created.
  schema:
    type: string
    minLength: 1
    maxLength: 128
  example: user-1042

TaskId:
  name: taskId
  in: path
  required: true
  description: The id of the task.
  schema:
    type: string
  example: 65f0a2e97be2d90013a4c8d2

LinkedAccountFilter:
  name: linkedAccount
  in: query
  description: >-
    Return only what was read through this linked account. By default, every job of the user is included.
  schema:
    type: string
  example: 65f0a31b7be2d90013a4c913
