import { contractOf, json, ok, render, texts } from '../../../core/openapi/fixtures/contracts';

const get = (operation, more = {}) =>
  contractOf({ paths: { '/a': { get: { responses: ok, ...operation } } }, ...more });

test('markup in any text stays text, and Markdown in a description still renders', async () => {
  const hostile = 'Use {identifier}, <token>, <100 & <script>alert(1)</script>';
  const schema = {
    properties: { [hostile]: { enum: [hostile], default: hostile, description: hostile } },
  };
  const $ = render(
    await get({
      summary: hostile,
      tags: [hostile],
      description: `${hostile} **bold** [bad](javascript:alert(1)) ![pixel](https://example.com/a.png)\n\n# Title`,
      responses: { 200: { description: hostile, ...json(schema) } },
    }),
  );
  expect($('script, token, img, h1, a[href^=javascript]')).toHaveLength(0);
  expect($('h3').text()).toBe(hostile);
  expect($('.field-name').text()).toBe(hostile);
  expect($('.description p').first().text()).toContain(hostile);
  expect(texts($, '.description strong')).toEqual(['bold', 'Title']);
});

test('security reads "key and secret, or token", and the sample carries the pair', async () => {
  const header = (name) => ({ type: 'apiKey', in: 'header', name });
  const $ = render(
    await get(
      {},
      {
        security: [{ key: [], secret: [] }, { token: [] }],
        components: {
          securitySchemes: { key: header('key'), secret: header('secret'), token: header('token') },
        },
      },
    ),
  );
  expect($('.entry-access').text()).toBe('Authentication: key and secret, or token');
  for (const sample of texts($, '[data-for-language]')) {
    expect(sample).toMatch(/your-key[^]*your-secret/);
    expect(sample).not.toContain('token');
  }
});

test('a file with webhooks and no paths shows their fields and an example', async () => {
  const payload = json({ properties: { amount: { type: 'integer', examples: [5] } } });
  const $ = render(
    await contractOf({
      webhooks: { 'order.paid': { post: { requestBody: payload, responses: ok } } },
    }),
  );
  expect($('h3#order-paid').text()).toBe('order.paid');
  expect($('#order-paid--payload-amount')).toHaveLength(1);
  expect(JSON.parse($('pre').text())).toEqual({ amount: 5 });
});

test('error bodies, response headers and every media type are in the HTML', async () => {
  const has = (name) => ({ schema: { properties: { [name]: { type: 'string' } } } });
  const $ = render(
    await get({
      responses: {
        200: {
          description: '',
          content: { 'application/xml': has('inXml'), 'application/json': has('inJson') },
        },
        429: { description: '', headers: { 'Retry-After': { schema: { type: 'integer' } } } },
        default: { description: '', content: { 'application/problem+json': has('problem') } },
      },
    }),
  );
  expect(texts($, '.field-name')).toEqual(['inJson', 'inXml', 'Retry-After', 'problem']);
});

test('a sample shows the sandbox server and knows the production one', async () => {
  const servers = [
    {
      url: 'https://{region}.example.com/v1/',
      description: 'Production',
      variables: { region: { default: 'eu' } },
    },
    { url: 'https://test.example.com', description: 'Sandbox' },
  ];
  const host = render(await get({}, { servers }))('[data-host]').first();
  expect([host.text(), host.attr('data-production')]).toEqual([
    'https://test.example.com',
    'https://eu.example.com/v1',
  ]);
});

test("an operation's errors show a shared body once, and share its example", async () => {
  const error = { description: '', ...json({ properties: { message: { type: 'string' } } }) };
  const $ = render(await get({ responses: { 400: error, 401: error } }));
  expect(texts($, '#operations__get-a--400 .field-name')).toEqual(['message']);
  expect($('#operations__get-a--401 a').attr('href')).toBe('#operations__get-a--400');
  expect($('[data-kind=example] .code-title').text()).toBe('Response 400, 401');
});
