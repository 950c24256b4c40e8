import { contractOf } from '../fixtures/contracts';
import { diffContracts } from './diffContracts';
import { diffLoaded } from './diffLoaded';
import { contract, operation, places, verdictOf } from './fixtures/cases';

const text = { type: 'string' };
const object = (properties, more) => ({ type: 'object', properties, ...more });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({
  description: 'An answer.',
  content: { 'application/json': { schema } },
});
const [[, request], [, response]] = [places.request, places.response];
const withSchemas = (document, schemas) => ({ ...document, components: { schemas } });

const either = (keyword) =>
  request(object({ a: text, b: text }, { [keyword]: [{ required: ['a'] }, { required: ['b'] }] }));
const pets = (discriminator, place = request) =>
  withSchemas(place({ oneOf: [ref('Cat'), ref('Dog')], discriminator }), {
    Cat: object({ kind: text, type: text, c: text }),
    Dog: object({ kind: text, type: text, d: text }),
  });
const mapped = (cat, dog) => ({ propertyName: 'kind', mapping: { [cat]: 'Cat', [dog]: 'Dog' } });
const answers = (responses) =>
  operation({ responses: { 200: { description: 'Done.' }, ...responses } });
const coded = json(object({ code: text }, { required: ['code'] }));
const titled = json(object({ title: text }));
const inPath = (...names) =>
  operation(
    { parameters: names.map((name) => ({ name, in: 'path', required: true, schema: text })) },
    `/r/{${names.join('}/{')}}`,
  );
const securedBy = (scheme) => ({
  ...operation({ security: [{ main: [] }] }),
  components: { securitySchemes: { main: scheme } },
});
const token = { tokenUrl: 'https://example.com/token', scopes: {} };
const oauth = (flows) => securedBy({ type: 'oauth2', flows });
const openId = (host) => securedBy({ type: 'openIdConnect', openIdConnectUrl: `https://${host}` });
const regions = (...values) => ({
  ...operation(),
  servers: [
    { url: 'https://{at}.example.com', variables: { at: { default: 'us', enum: values } } },
  ],
});
const callingBack = (address) => operation({ callbacks: { done: { [address]: { post: {} } } } });
const taking = (content) => operation({ requestBody: { content } });
const inXml = (xml) =>
  taking({ 'text/xml': { schema: object({ a: object({ b: { ...text, xml } }) }) } });
const uploading = (contentType) =>
  taking({
    'multipart/form-data': { schema: object({ a: text }), encoding: { a: { contentType } } },
  });
const unused = (schemas) => contract({ components: { schemas } });
const closed = { additionalProperties: false };

test.each([
  ['anyOf becomes oneOf', either('anyOf'), either('oneOf'), 'breaking'],
  ['oneOf becomes anyOf', either('oneOf'), either('anyOf'), 'safe'],
  [
    'a oneOf gains an option that overlaps',
    request({ oneOf: [text, { type: 'integer' }] }),
    request({ oneOf: [text, { type: 'integer' }, { type: 'number' }] }),
    'review',
  ],
  [
    'a mapping has other values',
    pets(mapped('cat', 'dog')),
    pets(mapped('feline', 'canine')),
    'breaking',
  ],
  [
    'a mapping is swapped',
    pets(mapped('cat', 'dog'), response),
    pets(mapped('dog', 'cat'), response),
    'breaking',
  ],
  ['a mapping is spelt out', pets({ propertyName: 'kind' }), pets(mapped('Cat', 'Dog')), 'same'],
  [
    'another field discriminates',
    pets({ propertyName: 'kind' }),
    pets({ propertyName: 'type' }),
    'breaking',
  ],
  [
    'a status becomes a range with another body',
    answers({ 400: coded }),
    answers({ '4XX': titled }),
    'breaking',
  ],
  [
    'a status becomes a range with the same body',
    answers({ 400: coded }),
    answers({ '4XX': coded }),
    'safe',
  ],
  [
    'a status leaves the default',
    answers({ default: coded }),
    answers({ default: coded, 404: titled }),
    'breaking',
  ],
  ['a second success is added', answers({}), answers({ 202: titled }), 'breaking'],
  ['two path parameters change places', inPath('org', 'user'), inPath('user', 'org'), 'breaking'],
  [
    'another OAuth flow takes the place of one',
    oauth({ clientCredentials: token }),
    oauth({ password: token }),
    'breaking',
  ],
  [
    'an OAuth flow is added',
    oauth({ password: token }),
    oauth({ password: token, clientCredentials: token }),
    'safe',
  ],
  [
    'the token address moves',
    oauth({ password: token }),
    oauth({ password: { ...token, tokenUrl: '/token' } }),
    'breaking',
  ],
  ['the OpenID provider is another', openId('a.example.com'), openId('b.example.com'), 'breaking'],
  ['x-scopes gains a scope', operation(), operation({ 'x-scopes': ['admin'] }), 'breaking'],
  ['a region is dropped', regions('us', 'eu'), regions('us'), 'breaking'],
  [
    'a callback goes elsewhere',
    callingBack('{$request.body#/a}'),
    callingBack('{$request.body#/b}'),
    'breaking',
  ],
  [
    'a type within a range gets a schema',
    taking({ '*/*': {} }),
    taking({ '*/*': {}, 'application/json': { schema: text } }),
    'breaking',
  ],
  ['a nested XML element is renamed', inXml({}), inXml({ name: 'c' }), 'breaking'],
  [
    'a part loses its second media type',
    uploading('text/csv, text/plain'),
    uploading('text/csv'),
    'review',
  ],
  [
    'a closed answer gains a field',
    response(object({ a: text }, closed)),
    response(object({ a: text, b: text }, closed)),
    'breaking',
  ],
  [
    'a closed request gains a field',
    request(object({ a: text }, closed)),
    request(object({ a: text, b: text }, closed)),
    'safe',
  ],
  [
    'a keyword that we do not know changes',
    request({ dependencies: { a: ['b'] } }),
    request({ dependencies: { a: ['c'] } }),
    'review',
  ],
  [
    'a schema that nothing uses loses a field',
    unused({ Paid: object({ a: text, b: text }) }),
    unused({ Paid: object({ a: text }) }),
    'review',
  ],
  [
    'a schema that nothing uses gains a field',
    unused({ Paid: object({ a: text }) }),
    unused({ Paid: object({ a: text, b: text }) }),
    'safe',
  ],
])('%s', (_case, before, after, verdict) => {
  const contracts = [before, after].map((document) => ({ name: 'shop.yaml', files: [], document }));
  expect(verdictOf(diffContracts(...contracts))).toBe(verdict);
});

test('a field whose $ref now points at nothing is a breaking change', async () => {
  const [before, after] = await Promise.all(
    [text, ref('Nope')].map((a) => contractOf({ paths: request(object({ a })).paths })),
  );
  expect(diffLoaded(before, after)).toMatchObject([
    {
      verdict: 'breaking',
      text: expect.stringContaining('does not define `#/components/schemas/Nope`'),
    },
  ]);
  expect(diffContracts(after, after)).toEqual([]);
});

test('a new parameter whose $ref points at nothing is a change to review', async () => {
  const [before, after] = await Promise.all(
    [[], [{ $ref: '#/components/parameters/Nope' }]].map((parameters) =>
      contractOf({ paths: operation({ parameters }).paths }),
    ),
  );
  expect(verdictOf(diffLoaded(before, after))).toBe('review');
  expect(diffLoaded(after, after)).toEqual([]);
});
