import { parseDocument } from 'yaml';

const object = (properties) => ({ type: 'object', properties });

/** Adds POST /zeppelins to one of a project's contracts, in a file of its own. */
export function addFixtureEndpoint(project, contractFile = 'openapi/shop.yaml') {
  const body = object({
    hangarCode: { type: 'string', examples: ['H1'] },
    crew: object({ captain: object({ callSign: { type: 'string' } }) }),
  });
  const answer = { schema: object({ moored: { type: 'boolean' } }), example: { moored: true } };
  const post = {
    tags: ['Zeppelin'],
    operationId: 'moorZeppelin',
    summary: 'Moor a zeppelin',
    security: [],
    requestBody: { content: { 'application/json': { schema: body } } },
    responses: {
      200: { description: 'It is moored.', content: { 'application/json': answer } },
      400: { description: 'It is adrift.' },
    },
  };
  project.write('openapi/zeppelins.json', `${JSON.stringify({ post }, null, 2)}\n`);
  project.edit(contractFile, (text) => {
    const contract = parseDocument(text);
    contract.setIn(['paths', '/zeppelins'], { $ref: './zeppelins.json' });
    return contract.toString();
  });
}
