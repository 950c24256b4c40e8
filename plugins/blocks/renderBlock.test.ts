import path from 'node:path';
import { load } from 'cheerio';
import { documentOf, folder, json, ref, save } from '../../core/openapi/fixtures/contracts';
import { portalOf } from '../../core/settings/fixtures/portal';
import { renderBlock } from './renderBlock';

const user = {
  type: 'object',
  required: ['id', 'name'],
  properties: {
    id: { type: 'string', readOnly: true },
    name: { type: 'string' },
    cards: { type: 'array', items: { allOf: [{ properties: { lastFour: { type: 'string' } } }] } },
    metadata: { type: 'object', additionalProperties: { type: 'string' } },
  },
};
const operation = (example) => ({
  operationId: 'updateUser',
  tags: ['User'],
  description: 'Fires [an event](#user-updated).',
  parameters: [{ name: 'limit', in: 'query', schema: { type: 'integer' } }],
  requestBody: json(ref('User'), { example }),
  responses: {
    200: { description: '', ...json({}, { examples: { failed: { value: { state: 'failed' } } } }) },
  },
});
const State = { enum: ['on', 'off'], 'x-enumDescriptions': { on: 'Lit.' }, 'x-stages': [['on']] };
const contract = (example) =>
  JSON.stringify(
    documentOf({
      paths: { '/user': { put: operation(example) } },
      webhooks: { 'user-updated': { post: {} } },
      components: { schemas: { User: user, State } },
    }),
  );

const contractFile = save(contract({ name: 'Ana' }), 'openapi/shop.yaml');
save(contract({ name: 7 }), 'openapi/depot.yaml');
save(contract({ name: 'Frozen' }), 'openapi/versions/depot-v1.yaml');
for (const pages of ['docs', 'depot', 'depot_versioned_docs/version-v1'])
  save('<ApiReference />\n\n<EventReference />', `${pages}/reference/api.mdx`);
save('["v1"]', 'depot_versions.json');

function block(name, props, file = 'docs/guide.mdx', dependOn = () => {}) {
  return renderBlock(
    { name, props, line: 12 },
    { file: path.join(folder, file), portal: portalOf(folder), baseUrl: '/portal/', dependOn },
  );
}
const request = (props, ...rest) =>
  block('ApiRequest', { operation: 'updateUser', ...props }, ...rest);
const curlOf = ({ html }) => load(html)('[data-for-language=curl]').text();

test("a request carries the guide's values, links to the reference and depends on the contract", async () => {
  const read = [];
  const sample = await request(
    { query: { limit: 3 }, body: { name: 'Bo', metadata: { any: 'key' } }, example: 'failed' },
    undefined,
    (files) => read.push(...files),
  );
  expect(curlOf(sample)).toMatch(/\/user\?limit=3[^]*Prefer: example=failed[^]*"name": "Bo"/);
  expect(sample.links).toEqual(['/portal/reference/api#user__update-user']);
  expect(read).toContain(contractFile);
});

test("a frozen page reads its own version's contract", async () => {
  expect(curlOf(await request({}, 'depot_versioned_docs/version-v1/guide.mdx'))).toContain(
    'Frozen',
  );
});

test.each([
  [{ operation: 'updateUsr' }, 'no operation "updateUsr". Did you mean "updateUser"?'],
  [
    { body: { name: 'a', cards: [{ lastFuor: '1' }] } },
    'body.cards.0 has no field "lastFuor". Did you mean "lastFour"?',
  ],
  [{ body: {} }, 'body.name is required'],
  [{ body: { name: 1 } }, 'body.name must be of type string'],
  [{ body: { name: 'a', id: 'x' } }, 'body has no field "id"'],
  [{ query: { limt: 1 } }, 'no query parameter "limt"'],
  [{ query: { limit: 'many' } }, 'limit must be of type integer'],
  [{ example: 'fialed' }, 'no example "fialed"'],
  [{ status: 404 }, 'no response "404"'],
  [{ bdoy: {} }, 'no prop "bdoy". Did you mean "body"?'],
])('%j fails and names the page', async (props, cause) => {
  const failure = request(props);
  await expect(failure).rejects.toThrow('guide.mdx:12 <ApiRequest>: ');
  await expect(failure).rejects.toThrow(cause);
});

test("a page in another product's folder reads the contract of its own product", async () => {
  const { html } = await block('ApiReference', {}, 'docs/products/switch/a.mdx');
  expect(html).toContain('&#34;name&#34;: 7');
});

test("the reference hands over its anchors, and sends a link to an event to the event's page", async () => {
  const { anchors, links, toc } = await block('ApiReference', {});
  expect(anchors).toContain('user__update-user--body-cards-lastFour');
  expect(links).toEqual(['/portal/reference/webhooks#user-updated']);
  expect(toc.map(({ id }) => id)).toEqual(['user', 'user__update-user']);
});

test('an enum table reads values and meanings from the contract', async () => {
  expect(
    load((await block('EnumTable', { schema: 'State', only: ['on'] })).html)('tbody').text(),
  ).toBe('onLit.');
});

test.each([
  ['StateDiagram', { schema: 'State', title: 'States' }, 'must place off'],
  ['SchemaExample', { schema: 'User', value: { name: 'a' } }, 'User.id is required'],
  [
    'SequenceDiagram',
    { title: 'a', actors: ['App', 'API'], steps: [['App', 'Api', 'Call']] },
    '"Api" is not one of the actors',
  ],
  ['Code', { file: './gone.js' }, 'there is no file'],
])('<%s> refuses misuse', async (name, props, cause) => {
  await expect(block(name, props)).rejects.toThrow(cause);
});

test('highlighted code keeps its text, and nothing in it counts as a link or anchor', async () => {
  const code = 'const a = `<a id="x" href="/y">${1 & 2}</a>`;';
  const { html, anchors, links } = await block('Code', { language: 'javascript', code });
  expect(load(html)('pre').text()).toBe(code);
  expect(html).toContain('<span class="k">const</span>');
  expect([...anchors, ...links]).toEqual([]);
});
