import fc from 'fast-check';
import {
  contractOf,
  documentOf,
  json,
  ok,
  ref,
  render,
  sending,
  texts,
} from '../../../core/openapi/fixtures/contracts';

const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const text = { type: 'string' };
const names = ($) => texts($, '.field-name');
const sample = ($) => JSON.parse(/-d '([^]*)'/.exec($('[data-for-language=curl]').text())[1]);

function expectSoundAnchors($) {
  const ids = $('[id]')
    .toArray()
    .map((node) => node.attribs.id);
  expect(new Set(ids).size).toBe(ids.length);
  const known = new Set(ids);
  expect(
    $('a[href^="#"]')
      .toArray()
      .filter((link) => !known.has(link.attribs.href.slice(1))),
  ).toEqual([]);
}

test('a schema that holds itself through allOf links back', async () => {
  const $ = render(
    await sending(ref('Account'), {
      Account: object({ id: text, parent: { allOf: [ref('Account')] } }),
    }),
  );
  expect(names($)).toEqual(['id', 'parent']);
  expect($('#things__send--body-parent .field-facts a').attr('href')).toBe('#things__send--body');
  expect(sample($)).toEqual({ id: expect.any(String) });
});

test.each([
  [
    'through properties',
    {
      A: object({ b: { oneOf: [ref('B'), text] } }),
      B: object({ a: { oneOf: [ref('A'), text] } }),
    },
  ],
  [
    'directly',
    {
      A: { oneOf: [ref('B'), object({ b: text })] },
      B: { oneOf: [ref('A'), object({ a: text })] },
    },
  ],
])('A → B → A by oneOf %s is finite and links back', async (_how, schemas) => {
  const $ = render(await sending(ref('A'), schemas));
  expect(names($)).toEqual(expect.arrayContaining(['a', 'b']));
  expect($.text()).toContain('Same as A');
  expectSoundAnchors($);
});

test('allOf of two oneOfs shows both choices', async () => {
  const either = (...fields) => ({
    oneOf: fields.map((name) => ({ ...object({ [name]: text }), required: [name] })),
  });
  const $ = render(await sending({ allOf: [either('card', 'bank'), either('email', 'phone')] }));
  expect(texts($, '.choice-heading')).toEqual(['One of', 'One of']);
  expect(names($)).toEqual(expect.arrayContaining(['card', 'bank', 'email', 'phone']));
  expect(sample($)).toEqual({ card: 'Example card', email: 'jordan.lee@example.com' });
});

test('allOf merges a property, what is required and the strictest limit', async () => {
  const $ = render(
    await sending({
      allOf: [
        object({ n: { type: 'number', maximum: 9, description: 'A count.' } }),
        { required: ['n'], properties: { n: { type: 'integer', maximum: 99 } } },
      ],
    }),
  );
  expect($('#things__send--body-n').text()).toBe('n integer requiredA count.Maximum 9');
});

test.each([
  ['oneOf', { oneOf: [ref('Cat'), ref('Dog')] }],
  ['inheritance alone', {}],
])("a discriminator's subtypes by %s are each shown once", async (_how, more) => {
  const pet = (field) => ({ allOf: [ref('Pet'), object({ [field]: text })] });
  const schemas = {
    Pet: object({ kind: text }, { discriminator: { propertyName: 'kind' }, ...more }),
    Cat: pet('lives'),
    Dog: pet('tricks'),
  };
  expect(names(render(await sending(ref('Pet'), schemas)))).toEqual([
    'kind',
    'Cat',
    'lives',
    'Dog',
    'tricks',
  ]);
  expect(names(render(await sending(ref('Cat'), schemas)))).toEqual(['kind', 'lives']);
});

test('every keyword that can hold a field shows it', async () => {
  const has = (name) => object({ [name]: text });
  const $ = render(
    await sending(
      {
        type: 'object',
        properties: {
          tuple: {
            type: 'array',
            prefixItems: [has('first')],
            items: has('rest'),
            contains: has('contained'),
          },
          matrix: { type: 'array', items: { type: 'array', items: has('cell') } },
          map: {
            additionalProperties: has('value'),
            patternProperties: { '^x-': has('patterned') },
          },
          anchored: { $ref: '#inner' },
          defined: { $ref: '#/components/schemas/Library/$defs/Book' },
          anything: true,
        },
        anyOf: [has('left'), has('right')],
        if: has('condition'),
        then: has('consequence'),
        else: has('alternative'),
        not: has('forbidden'),
        dependentSchemas: { map: has('dependent') },
        unevaluatedProperties: has('unevaluated'),
        vendorKeyword: 1,
      },
      {
        Inner: { $anchor: 'inner', ...has('viaAnchor') },
        Library: { $defs: { Book: has('viaDefs') } },
      },
    ),
  );
  const expected =
    'first rest contained cell value patterned viaAnchor viaDefs anything left right condition consequence alternative forbidden dependent unevaluated';
  expect(names($)).toEqual(expect.arrayContaining(expected.split(' ')));
  expectSoundAnchors($);
});

test.each([
  ['3.1.0', { type: ['string', 'null'], format: 'date' }, 'string (date) or null optional'],
  ['3.1.0', { anyOf: [ref('Name'), { type: 'null' }] }, 'string or null optionalA name.'],
  [
    '3.1.0',
    { ...ref('Name'), description: 'Mine.', deprecated: true },
    'string optional deprecatedMine.',
  ],
  ['3.1.0', { oneOf: [{ const: 'a' }, { const: 'b' }] }, 'string optionalAllowed values a b'],
  [
    '3.1.0',
    { type: 'array', minItems: 1, items: { enum: [1, 2] } },
    'array of integers optionalMin items 1Allowed values 1 2',
  ],
  ['3.1.0', { type: 'boolean', default: false }, 'boolean optionalDefault false'],
  [
    '3.0.3',
    { type: 'number', nullable: true, minimum: 0, exclusiveMinimum: true },
    'number or null optionalGreater than 0',
  ],
])('in %s, %j reads "%s"', async (openapi, schema, expected) => {
  const $ = render(
    await sending(
      object({ f: schema }),
      { Name: { ...text, description: 'A name.' } },
      { openapi },
    ),
  );
  expect($('#things__send--body-f').text()).toBe(`f ${expected}`);
});

test('requests leave out readOnly fields and responses writeOnly ones', async () => {
  const body = json(
    object({ id: { ...text, readOnly: true }, secret: { ...text, writeOnly: true } }),
  );
  const $ = render(
    await contractOf({
      paths: {
        '/a': {
          put: {
            operationId: 'put',
            requestBody: body,
            responses: { 200: { description: '', ...body } },
          },
        },
      },
    }),
  );
  expect(
    $('.field')
      .toArray()
      .map((node) => node.attribs.id),
  ).toEqual(['operations__put--body-secret', 'operations__put--response-id']);
});

test('a web of shared schemas stays small and still shows every field', async () => {
  const size = 150;
  const schemas = Object.fromEntries(
    Array.from({ length: size }, (_, n) => [
      `S${n}`,
      object({
        [`own${n}`]: text,
        a: ref(`S${(n + 1) % size}`),
        b: ref(`S${(n + 1) % size}`),
        c: ref(`S${(n * 7) % size}`),
      }),
    ]),
  );
  const $ = render(await sending(ref('S0'), schemas));
  expect(new Set(names($).filter((name) => name.startsWith('own'))).size).toBe(size);
  expect($('.field').length).toBeLessThan(5000);
  expectSoundAnchors($);
});

test('any graph of schemas renders every reachable field, with sound anchors', () => {
  const link = fc.tuple(
    fc.constantFrom('property', 'items', 'allOf', 'oneOf', 'anyOf', 'map'),
    fc.nat(4),
  );
  fc.assert(
    fc.property(
      fc.array(fc.array(link, { maxLength: 3 }), { minLength: 5, maxLength: 5 }),
      (graph) => {
        const schemas = Object.fromEntries(
          graph.map((links, n) => {
            const schema = object({ [`own${n}`]: text });
            links.forEach(([how, to], index) => {
              const target = ref(`S${to}`);
              const wrapped = {
                property: target,
                items: { type: 'array', items: target },
                map: { additionalProperties: target },
              }[how];
              if (wrapped) schema.properties[`p${index}`] = wrapped;
              else (schema[how] ??= []).push(target);
            });
            return [`S${n}`, schema];
          }),
        );
        const reachable = new Set([0]);
        reachable.forEach((n) => graph[n].forEach(([, to]) => reachable.add(to)));
        const document = documentOf({
          paths: { '/a': { post: { requestBody: json(ref('S0')) } } },
          components: { schemas },
        });
        const $ = render({ name: 'graph', files: [], document });
        expect(names($)).toEqual(expect.arrayContaining([...reachable].map((n) => `own${n}`)));
        expectSoundAnchors($);
      },
    ),
    { seed: 20, numRuns: 80 },
  );
});

test('callbacks are listed as events', async () => {
  const callbacks = {
    onPaid: {
      '{$request.body#/url}': {
        post: { requestBody: json(object({ paidAt: text })), responses: ok },
      },
    },
  };
  const $ = render(
    await contractOf({
      paths: { '/a': { post: { operationId: 'pay', callbacks, responses: ok } } },
    }),
  );
  expect($('#operations__pay--on-paid--payload-paidAt')).toHaveLength(1);
});

test.each([
  [
    'boolean schemas',
    { properties: { found: { prefixItems: [true], items: false } } },
    { Any: true },
  ],
  [
    'a $ref to an $id',
    { $ref: 'https://example.com/pet' },
    { Pet: { $id: 'https://example.com/pet', ...object({ found: text }) } },
  ],
  [
    'a $ref that is only data in an example',
    object({ found: text }, { example: { $ref: 'no file' } }),
    {},
  ],
  ['an absurd minimum length', object({ found: { ...text, minLength: 9e8 } }), {}],
  [
    'forty levels of choices that each name the next twice',
    ref('S0'),
    Object.fromEntries(
      Array.from({ length: 41 }, (_, n) => [
        `S${n}`,
        n === 40 ? object({ found: text }) : { oneOf: [ref(`S${n + 1}`), ref(`S${n + 1}`)] },
      ]),
    ),
  ],
])('renders %s', async (_what, schema, schemas) => {
  expect(names(render(await sending(schema, schemas)))).toContain('found');
});

test('inline nesting up to the depth limit loses no field', async () => {
  const nest = (levels) => (levels === 0 ? text : object({ [`k${levels}`]: nest(levels - 1) }));
  expect(names(render(await sending(nest(95))))).toHaveLength(95);
});
