import fc from 'fast-check';
import { diffContracts } from './diffContracts';
import {
  contractCases,
  operation,
  places,
  sameSchemas,
  schemaCases,
  spellings,
  verdictOf,
} from './fixtures/cases';
import { asText } from './formats';

const diff = (...documents) =>
  diffContracts(...documents.map((document) => ({ name: 'shop.yaml', files: [], document })));
const [, request] = places.request;
const [, response] = places.response;
const withSchemas = (schemas, root) => ({
  ...response({ $ref: `#/components/schemas/${root}` }),
  components: { schemas },
});

describe.each(Object.entries(places))('a schema in a %s', (_name, [flow, place]) => {
  describe.each(Object.entries(spellings))('written %s', (_spelling, spell) => {
    test.each(schemaCases.map(([name, ...rest]) => [name, rest]))('%s', (_case, rest) => {
      const [before, after, breaks, shownIn = 'sent received'] = rest;
      const expected = breaks.includes(flow)
        ? 'breaking'
        : shownIn.includes(flow)
          ? 'safe'
          : 'same';
      expect(verdictOf(diff(spell(place, before), spell(place, after)))).toBe(expected);
    });

    test.each(sameSchemas)('is unchanged when %s', (_case, before, after) => {
      expect(diff(spell(place, before), spell(place, after))).toEqual([]);
      expect(diff(spell(place, after), spell(place, before))).toEqual([]);
    });
  });
});

test.each(contractCases)('%s', (_case, before, after, verdict) => {
  expect(verdictOf(diff(before, after))).toBe(verdict);
});

test('OpenAPI 3.0 and 3.1 spell the same limits differently', () => {
  const old = { type: 'number', nullable: true, minimum: 1, exclusiveMinimum: true };
  const now = { type: ['number', 'null'], exclusiveMinimum: 1 };
  expect(diff({ ...request(old), openapi: '3.0.3' }, request(now))).toEqual([]);
});

test('a shared schema is judged once for each way it travels, breaking changes first', () => {
  const both = (values) => {
    const schema = { properties: { lines: { items: { properties: { size: { enum: values } } } } } };
    const body = { content: { 'application/json': { schema } } };
    return operation({ requestBody: body, responses: { 200: body, 202: body } });
  };
  expect(asText(diff(both(['s']), both(['s', 'm'])))).toBe(`Breaking changes (1)

- The value \`m\` was added to \`size\`.
    POST /orders, 200 response: lines[].size
    POST /orders, 202 response: lines[].size

Compatible changes (1)

- The value \`m\` was added to \`size\`.
    POST /orders, request body: lines[].size`);
});

test('fields named like keywords are fields', () => {
  const before = {
    type: 'object',
    properties: { description: { type: 'string' }, example: {}, constructor: {} },
  };
  expect(diff(response(before), response({ type: 'object' })).map(({ text }) => text)).toEqual(
    ['description', 'example', 'constructor'].map((name) => `The field \`${name}\` was removed.`),
  );
});

test('a change is found in a web of schemas that all use each other', () => {
  const names = Array.from({ length: 30 }, (_, index) => `S${index}`);
  const web = (type) => {
    const links = Object.fromEntries(
      names.map((name) => [name, { $ref: `#/components/schemas/${name}` }]),
    );
    const schemas = Object.fromEntries(names.map((name) => [name, { properties: links }]));
    return withSchemas({ ...schemas, S29: { properties: { ...links, size: { type } } } }, 'S0');
  };
  const [change, ...others] = diff(web('integer'), web('string'));
  expect(change.text).toBe('The type of `size` went from integer to string.');
  expect(change.places[0].path).toBe('S29.size');
  expect(others).toEqual([]);
});

test('any schema is the same as a copy of itself, and a change shows in both directions', () => {
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        { type: 'string' },
        { type: 'integer', maximum: 5 },
        { enum: ['a', 'b'] },
        { $ref: '#/components/schemas/Card' },
      ),
      fc.record({ type: fc.constant('array'), items: tie('schema') }),
      fc.record({ properties: fc.dictionary(fc.constantFrom('a', 'b'), tie('schema')) }),
      fc.record({ oneOf: fc.array(tie('schema'), { minLength: 1, maxLength: 3 }) }),
    ),
  }));
  fc.assert(
    fc.property(schema, schema, (one, other) => {
      expect(diff(request(one), request(structuredClone(one)))).toEqual([]);
      expect(diff(request(one), request(other)).length > 0).toBe(
        diff(request(other), request(one)).length > 0,
      );
    }),
    { seed: 7, numRuns: 500 },
  );
});
