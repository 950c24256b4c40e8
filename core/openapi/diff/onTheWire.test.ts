import { diffContracts } from './diffContracts';
import { contract, operation, verdictOf } from './fixtures/cases';

const text = { type: 'string' };
const whole = { type: 'integer' };
const listOf = (items, more) => ({ type: 'array', items, ...more });
const query = (name, schema, more) => ({ name, in: 'query', schema, ...more });
const taking = (...parameters) => operation({ parameters });
const one = (schema, more) => taking(query('wood', schema, more));
const window = (more) => ({ type: 'object', properties: { skip: whole, take: whole }, ...more });
const apart = taking(query('skip', whole), query('take', whole));
const inPath = (name, more) =>
  operation(
    { parameters: [{ name, in: 'path', required: true, schema: text, ...more }] },
    `/a/{${name}}`,
  );
const answering = (response) => operation({ responses: { 200: response } });
const header = (schema) => answering({ headers: { Link: { schema } } });
const posting = (type, properties, more) =>
  operation({
    requestBody: {
      content: { [type]: { schema: { type: 'object', properties, xml: { name: 'a' } }, ...more } },
    },
  });
const form = 'application/x-www-form-urlencoded';
const labels = { labels: listOf(text) };
const stream = (media) => answering({ content: { 'application/jsonl': media } });
const at = (url, path) => contract({ servers: [{ url }], paths: { [path]: { get: {} } } });

test.each([
  ['parameters become an exploded object', apart, one(window()), 'same'],
  ['an exploded object becomes parameters', one(window()), apart, 'same'],
  ['parameters become a joined object', apart, one(window(), { explode: false }), 'breaking'],
  [
    'a field of that object is required',
    apart,
    one(window({ required: ['skip'] }), { required: true }),
    'breaking',
  ],
  [
    'that object lacks a parameter',
    apart,
    one(window({ properties: { skip: whole } })),
    'breaking',
  ],
  ['an exploded object is renamed', one(window()), taking(query('page', window())), 'same'],
  [
    'parameters become a deep object',
    taking(query('wood[skip]', whole), query('wood[take]', whole)),
    one(window(), { style: 'deepObject' }),
    'same',
  ],
  [
    'an exploded object becomes a deep one',
    one(window()),
    one(window(), { style: 'deepObject' }),
    'breaking',
  ],
  [
    'parameters become a query string',
    apart,
    taking({ name: 'all', in: 'querystring', content: { [form]: { schema: window() } } }),
    'same',
  ],
  ['a value becomes a list', one(text), one(listOf(text)), 'safe'],
  ['a value becomes a joined list', one(whole), one(listOf(whole), { explode: false }), 'safe'],
  [
    'a value becomes a list of two or more',
    one(text),
    one(listOf(text, { minItems: 2 })),
    'breaking',
  ],
  [
    'a value becomes a list of stricter ones',
    one(text),
    one(listOf({ enum: ['oak'] })),
    'breaking',
  ],
  ['a list becomes a value', one(listOf(text)), one(text), 'breaking'],
  ["an answer's header becomes a list", header(text), header(listOf(text)), 'breaking'],
  ["an answer's header stops being a list", header(listOf(text)), header(text), 'safe'],
  ['a number becomes any text', one(whole), one(text), 'safe'],
  ['a number becomes a date', one(whole), one({ ...text, format: 'date' }), 'breaking'],
  ['a text becomes a number', one(text), one(whole), 'breaking'],
  [
    'listed numbers become the same texts',
    one({ enum: [1, 2] }),
    one({ enum: ['1', '2'] }),
    'safe',
  ],
  ['listed numbers become other texts', one({ enum: [1, 2] }), one({ enum: ['1'] }), 'breaking'],
  [
    'a style changes that one value does not show',
    one(text),
    one(text, { style: 'pipeDelimited' }),
    'same',
  ],
  [
    'a separator changes',
    one(listOf(text), { explode: false }),
    one(listOf(text), { style: 'pipeDelimited' }),
    'breaking',
  ],
  [
    'a list in a header is exploded',
    one(listOf(text), { in: 'header' }),
    one(listOf(text), { in: 'header', explode: true }),
    'same',
  ],
  [
    'a matrix parameter is renamed',
    inPath('a', { style: 'matrix' }),
    inPath('b', { style: 'matrix' }),
    'breaking',
  ],
  ['reserved characters need encoding', one(text, { allowReserved: true }), one(text), 'breaking'],
  [
    'a text becomes JSON',
    one(text),
    one(undefined, { content: { 'application/json': { schema: text } } }),
    'breaking',
  ],
  [
    "a form's list is joined",
    posting(form, labels),
    posting(form, labels, { encoding: { labels: { explode: false } } }),
    'breaking',
  ],
  [
    "a form's default is spelt out",
    posting(form, labels),
    posting(form, labels, { encoding: { labels: { explode: true } } }),
    'same',
  ],
  [
    'a part gets another type',
    posting('multipart/form-data', { a: text }),
    posting('multipart/form-data', { a: text }, { encoding: { a: { contentType: 'text/csv' } } }),
    'breaking',
  ],
  [
    'an XML element becomes an attribute',
    posting('text/xml', { id: text }),
    posting('text/xml', { id: { ...text, xml: { attribute: true } } }),
    'breaking',
  ],
  [
    'an XML hint changes in JSON',
    posting('application/json', { id: text }),
    posting('application/json', { id: { ...text, xml: { attribute: true } } }),
    'same',
  ],
  [
    "a stream's item loses a field",
    stream({ itemSchema: window() }),
    stream({ itemSchema: window({ properties: {} }) }),
    'breaking',
  ],
  [
    'a list is restated as a stream',
    stream({ schema: listOf(window()) }),
    stream({ itemSchema: window() }),
    'same',
  ],
  [
    'a prefix moves from the path to the server',
    at('https://example.com', '/v1/a'),
    at('https://example.com/v1/', '/a'),
    'same',
  ],
  [
    'a large limit tightens by one',
    one({ ...whole, maximum: 2n ** 63n }),
    one({ ...whole, maximum: 2n ** 63n - 1n }),
    'breaking',
  ],
  [
    'a large value is added',
    one({ enum: [2n ** 63n] }),
    one({ enum: [2n ** 63n, 2n ** 63n + 1n] }),
    'safe',
  ],
])('%s', (_case, before, after, verdict) => {
  const changes = diffContracts(
    ...[before, after].map((document) => ({ name: 'shop.yaml', files: [], document })),
  );
  expect(verdictOf(changes)).toBe(verdict);
});
