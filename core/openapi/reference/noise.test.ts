import { contractOf, json, ok, render, sending, texts } from '../fixtures/contracts';

const pageOf = async (get) => render(await contractOf({ paths: { '/jobs': { get } } }));
const answering = (response) => pageOf({ responses: { 200: { description: 'Ok.', ...response } } });

test('open keys get a row only when something is said of them, and keep their anchor', async () => {
  const properties = {
    free: { type: 'object', additionalProperties: true },
    counts: { type: 'object', additionalProperties: { type: 'integer' } },
  };
  const $ = render(await sending({ properties, additionalProperties: {} }));
  expect(texts($, '.field-name')).toEqual(['free', 'counts', '{any key}']);
  expect($('#things__send--body-free-any-key, #things__send--body-any-key')).toHaveLength(2);
});

test("an editor's name for an example shows only where it tells two apart", async () => {
  const [one, two] = [{ 'example-1': { value: 1 } }, { example_2: { value: 2 } }];
  const alone = await answering(json({ type: 'integer' }, { examples: one }));
  expect(alone('[data-kind=example]').text()).not.toMatch(/example/i);
  const both = await answering(json({ type: 'integer' }, { examples: { ...one, ...two } }));
  expect(texts(both, '[data-example]')).toEqual(['200 Example 1', '200 Example 2']);
});

test.each([
  '[![Run it](https://example.com/badge.svg)](https://example.com/run)',
  '<a href="https://example.com/run"><img alt="Run it" src="https://example.com/badge.svg"></a>',
])('a badge in a link is the text of that link: %s', async (description) => {
  const $ = await pageOf({ description, responses: ok });
  const links = $('.entry-intro p a').toArray();
  expect(links.map((link) => [$(link).text(), link.attribs.href])).toEqual([
    ['Run it', 'https://example.com/run'],
  ]);
});

test('an optional body in which no field may stand has no section', async () => {
  const requestBody = json({ type: 'object', properties: {}, additionalProperties: false });
  expect(texts(await pageOf({ requestBody, responses: ok }), 'h4')).toEqual(['Response 200']);
});

test.each([
  { schema: { type: 'string', example: '/jobs/j-77' } },
  { schema: { type: 'string', examples: ['/jobs/j-77'] } },
  { schema: { type: 'string' }, example: '/jobs/j-77' },
  { schema: { type: 'string' }, examples: { queued: { value: '/jobs/j-77' } } },
])('the example of a header and of a parameter is shown: %j', async (header) => {
  const $ = await pageOf({
    parameters: [{ name: 'after', in: 'query', ...header }],
    responses: { 201: { description: 'Queued', headers: { Location: header } } },
  });
  expect(texts($, '.field > .field-facts')).toEqual(['Example /jobs/j-77', 'Example /jobs/j-77']);
});

test('examples that share a summary, or have a long one, are told apart by their keys in words', async () => {
  const examples = Object.fromEntries(
    ['PersonNL', 'PersonUS', 'Company'].map((kind, value) => [
      `createLegalEntityExample${kind}`,
      { summary: 'Created', value },
    ]),
  );
  const $ = await answering(json({ type: 'integer' }, { examples }));
  expect(texts($, '[data-example]')).toEqual(['200 Person NL', '200 Person US', '200 Company']);
});

test('a body that requires fields is not called optional', async () => {
  const headingOf = async (schema) => texts(render(await sending(schema)), 'h4')[0];
  const properties = { to: { type: 'string' } };
  expect(await headingOf({ properties })).toBe('Request body (optional)');
  expect(await headingOf({ properties, required: ['to'] })).toBe('Request body');
});

test('a bare address is a link, and a file name or an email address is not', async () => {
  const description = 'See https://example.com/docs, setup.py and jo@example.com.';
  expect(texts(await pageOf({ description, responses: ok }), '.entry-intro p a')).toEqual([
    'https://example.com/docs',
  ]);
});

test('a "string" that a tool left in an example is made up, unless it is meant', async () => {
  const example = { email: 'string', tags: ['string'], type: 'string', as: 'string', n: 'kept' };
  const $ = await answering(
    json({ properties: { as: { enum: ['number', 'string'] } } }, { example }),
  );
  expect(JSON.parse($('[data-kind=example] pre').text())).toEqual({
    ...example,
    email: 'jordan.lee@example.com',
    tags: ['priority'],
  });
});

test("an example's words are left out where they only repeat the page", async () => {
  const examplesOf = (summary, description) => ({
    examples: { 'post-jobs': { summary, description, value: 1 } },
  });
  const $ = await pageOf({
    summary: 'Start a job',
    requestBody: json({}, examplesOf('Start a job', 'Example request to start a job')),
    responses: {
      200: {
        description: 'Ok.',
        ...json({}, examplesOf('Response code - 200 OK', 'It may take a day.')),
      },
    },
  });
  expect(texts($, '.code-title, .code-note')).toEqual([
    'GET /jobs',
    'Response 200',
    'It may take a day.',
  ]);
});
