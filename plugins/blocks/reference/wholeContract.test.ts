import {
  contractOf,
  json,
  ok,
  ref,
  render,
  sending,
  texts,
} from '../../../core/openapi/fixtures/contracts';

const get = (operation, more = {}) =>
  contractOf({
    paths: { '/a': { get: { operationId: 'read', responses: ok, ...operation } } },
    ...more,
  });

test('a discriminator gives its own value in the sample, and its mapping on the page', async () => {
  const variant = (field) => ({
    required: ['kind'],
    properties: { kind: { type: 'string' }, [field]: { type: 'string' } },
  });
  const mapping = { by_card: ref('Card').$ref, by_bank: ref('Bank').$ref };
  const $ = render(
    await sending(
      { oneOf: [ref('Card'), ref('Bank')], discriminator: { propertyName: 'kind', mapping } },
      { Card: variant('pan'), Bank: variant('iban') },
    ),
  );
  expect($('[data-for-language]').text()).toContain('"kind": "by_card"');
  $('pre').remove();
  expect($.text()).toMatch(/by_card.*by_bank/s);
});

test('the page shows how to write a joined array and a repeated one', async () => {
  const list = (name, explode) => ({
    name,
    in: 'query',
    explode,
    example: ['a', 'b'],
    schema: { type: 'array', items: { type: 'string' } },
  });
  const $ = render(await get({ parameters: [list('joined', false), list('repeated', true)] }));
  expect(texts($, 'li.field')).toEqual([
    expect.stringContaining('joined=a,b'),
    expect.stringContaining('repeated=a&repeated=b'),
  ]);
});

test('OAuth shows its flows, addresses and scopes', async () => {
  const scopes = { 'loaves:read': 'See the loaves' };
  const flows = {
    clientCredentials: { tokenUrl: 'https://id.example.com/token', scopes },
    authorizationCode: {
      authorizationUrl: 'https://id.example.com/ask',
      tokenUrl: 'https://id.example.com/token',
      scopes,
    },
  };
  const securitySchemes = { machine: { type: 'oauth2', description: 'Lasts an hour.', flows } };
  const $ = render(
    await get({ security: [{ machine: ['loaves:read'] }] }, { components: { securitySchemes } }),
  );
  expect($('.entry-access').text()).toContain('loaves:read');
  for (const fact of [
    'Lasts an hour.',
    'id.example.com/token',
    'id.example.com/ask',
    'See the loaves',
  ]) {
    expect($.text()).toContain(fact);
  }
});

test('every named example is shown, with its summary and description', async () => {
  const examples = (word) => ({
    one: {
      summary: `${word} whole`,
      description: `${word} at once.`,
      value: { mode: `${word}-all` },
    },
    two: { summary: `${word} part`, value: { mode: `${word}-some` } },
  });
  const post = {
    requestBody: json({ type: 'object' }, { examples: examples('Ask') }),
    responses: {
      200: { description: 'Made.', ...json({ type: 'object' }, { examples: examples('Get') }) },
    },
  };
  const $ = render(await contractOf({ paths: { '/a': { post } } }));
  for (const word of ['Ask', 'Get']) {
    for (const ending of [' whole', ' part', ' at once.', '-all', '-some'])
      expect($.text()).toContain(word + ending);
  }
});

test("outside docs, badges and the author's own samples are shown", async () => {
  const $ = render(
    await get({
      externalDocs: { url: 'https://www.example.com/more', description: 'The long story' },
      'x-badges': [{ name: 'Beta' }],
      'x-codeSamples': [{ lang: 'Ruby', source: 'Bakery.read' }],
    }),
  );
  expect($('a[href="https://www.example.com/more"]').text()).toContain('The long story');
  expect(texts($, '.label')).toContain('Beta');
  expect(texts($, 'pre')).toEqual(
    expect.arrayContaining(['Bakery.read', expect.stringContaining('curl')]),
  );
});

test('a tag has its display name, in its group', async () => {
  const $ = render(
    await get(
      { tags: ['inv_v2'] },
      {
        tags: [{ name: 'inv_v2', 'x-displayName': 'Invoices' }],
        'x-tagGroups': [{ name: 'Money', tags: ['inv_v2'] }],
      },
    ),
  );
  expect($.text()).toMatch(/Money.*Invoices/s);
  expect($.text()).not.toContain('inv_v2');
});

test('an operation with two tags is listed under both, with one address', async () => {
  const $ = render(await get({ tags: ['Loaves', 'Reports'] }));
  expect(texts($, 'h2')).toEqual(expect.arrayContaining(['Loaves', 'Reports']));
  expect($('.entry')).toHaveLength(1);
  expect($('a[href="#loaves__read"]').not('.entry a')).toHaveLength(1);
});

test('harmless markup renders, and the rest stays text', async () => {
  const description = 'One<br>two <b onclick="run()">bold</b> <token> <script>run()</script>';
  const $ = render(await get({ description }));
  expect([$('.entry p br').length, $('.entry p > b').text()]).toEqual([1, 'bold']);
  expect($('[onclick], script, token')).toHaveLength(0);
  expect($('.entry').text()).toContain('<token> <script>run()</script>');
});
