openapi: 3.1.0
info: { title: Staff, version: '1' }
servers:
  - url: https://staff.bakery.example.com
paths:
  /aprons:
    get:
      operationId: listAprons
      tags: [Aprons]
      summary: canarywording
      responses: { '204': { description: There are none. } }
  /canaryrotas:
    get:
      responses:
        '200':
          description: The rota.
          content: { application/json: { schema: { $ref: '#/components/schemas/CanaryRota' } } }
components:
  schemas:
    CanaryRota: { type: object, properties: { canaryshift: { type: string } } }
