Limit:
  name: limit
  in: query
  description: The most items to return in one page.
  schema:
    type: integer
    minimum: 1
    maximum: 100
    default: 25
  example: 25

Cursor:
  name: cursor
  in: query
  description: >-
    The `nextCursor` of the previous page. Leave it out for the first page, and keep the other parameters the same between pages. A cursor is valid for 24 hours.
  schema:
    type: string
  example: cGFnZToy

IdempotencyKey:
  name: Idempotency-Key
  in: header
  description: >-
    A value of your own, such as a UUID, that makes a retry safe. For 24 hours, a request with the same key and body gets the first answer again and starts no new work. The same key with another body fails with code `40012`. A `429` or `500` answer is not stored.
  schema:
    type: string
    minLength: 1
    maxLength: 255
  example: 3d5f8a20-91c4-4e7b-a6d3-0b2c7e41f958
