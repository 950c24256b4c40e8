import MarkdownIt from 'markdown-it';
import { diffContracts } from './diffContracts';
import { contract } from './fixtures/cases';
import { asData, asMarkdown, asText } from './formats';

const text = { type: 'string' };
const body = {
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
};

function changesOf(count, before, after, own = { responses: { 400: body } }, path = '/things') {
  const paths = Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${path}/${index}`, { post: own }]),
  );
  const [old, now] = [before, after].map((properties) => ({
    name: 'shop.yaml',
    files: [],
    document: contract({
      paths,
      components: { schemas: { Error: { type: 'object', properties } } },
    }),
  }));
  return diffContracts(old, now);
}

test('a field that is added to a schema of 37 operations is one bullet, in each form', () => {
  const changes = changesOf(37, { code: text }, { code: text, requestId: text });
  expect(asText(changes).split('\n').slice(-2)).toEqual([
    '- The optional field `requestId` was added.',
    expect.stringMatching(/^ {4}In the schema Error: POST \/things\/0, .*\/9 and 27 more$/),
  ]);
  expect(asMarkdown(changes).match(/^ *- .*/gm)).toEqual([
    '- The optional field `requestId` was added.\\',
  ]);
  const [change, ...others] = asData(changes).changes;
  expect([change.verdict, change.schema, change.places.length, others]).toEqual([
    'compatible',
    'Error',
    37,
    [],
  ]);
});

test('a named schema that travels both ways is listed once, by its worst verdict', () => {
  const own = { requestBody: body, responses: { 200: body } };
  const changes = changesOf(1, { code: { enum: ['a'] } }, { code: { enum: ['a', 'b'] } }, own);
  expect(asText(changes)).toBe(`Breaking changes (1)

- The value \`b\` was added to \`code\`.
    POST /things/0, 200 response: code
    POST /things/0, request body: code (compatible here)

Compatible changes (0)`);
});

test("a contract's names stay text in Markdown", () => {
  const name = '`<img src=x>\n# [a](https://example.com) {b} @c';
  const own = { responses: { [name]: body } };
  const markdown = asMarkdown(changesOf(1, { [name]: text }, {}, own, `/${name}`));
  const html = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  expect([...new Set(html.match(/(?<=<)\w+/g))]).toEqual(['h2', 'ul', 'li', 'code', 'br']);
  expect(html).toContain('&lt;img src=x&gt;');
});
