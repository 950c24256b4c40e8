import fc from 'fast-check';
import { buildRequest } from '../../openapi/requests/buildRequest';
import { toFetch } from '../../openapi/requests/toFetch';
import { formType, operationWith, origin } from './fixtures/reading';

// Each generator gives a schema with a value. A value is left out only where its style writes two
// values alike, such as an empty list, or an item of a header that holds a comma.

const pieces = [...`ab1 ,;=&+%.|[]"'/?#:\\é😀`, '%2C', 'true', '12', '{"a":1}', '[1]', 'null'];
const names = ['a', 'b c', 'id', '0x', 'constructor', 'é'];

const textWithout = (banned) =>
  fc
    .array(fc.constantFrom(...pieces.filter((one) => !banned.test(one))), {
      minLength: 1,
      maxLength: 4,
    })
    .map((all) => all.join(''));

const typed = (type, values) => values.map((value) => ({ schema: { type }, value }));
const scalarWithout = (banned) =>
  fc.oneof(
    typed('string', textWithout(banned)),
    typed('string', textWithout(banned)),
    typed('integer', fc.integer()),
    typed('boolean', fc.boolean()),
    typed('number', fc.constantFrom(1e21, -3e-7, ...(banned.test('.') ? [] : [-0.5, 19.99]))),
  );

const spelt = (values) =>
  fc.tuple(values, fc.nat(3)).map(([{ schema, value }, way]) => ({
    value,
    schema: [
      schema,
      { allOf: [schema, { description: 'More.' }] },
      { anyOf: [schema, { type: 'string', enum: [''] }] },
      { ...schema, nullable: true },
    ][way],
  }));

const listOf = (items) =>
  fc.oneof(
    fc.tuple(items, fc.integer({ min: 1, max: 3 })).map(([{ schema, value }, length]) => ({
      schema: { type: 'array', items: schema },
      value: Array.from({ length }, () => value),
    })),
    fc.array(items, { minLength: 1, maxLength: 3 }).map((all) => ({
      schema: { type: 'array', prefixItems: all.map(({ schema }) => schema) },
      value: all.map(({ value }) => value),
    })),
  );

const each = (fields, key) =>
  Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, one[key]]));
const objectOf = (fields, keys = names) =>
  fc.dictionary(fc.constantFrom(...keys), fields, { minKeys: 1, maxKeys: 3 }).map((all) => ({
    schema: { type: 'object', required: Object.keys(all), properties: each(all, 'schema') },
    value: each(all, 'value'),
  }));
const mapOf = (fields) =>
  fields.map(({ schema, value }) => ({
    schema: { type: 'object', additionalProperties: schema },
    value: { 7: value, key: value },
  }));

const around = (inner, banned, keys) =>
  spelt(fc.oneof(scalarWithout(banned), listOf(inner), objectOf(inner, keys)));
const flat = (banned) => around(spelt(scalarWithout(banned)), banned, ['a', 'id', 'constructor']);
const none = /^$/;
const nested = around(flat(none), none);
const deep = fc.oneof(around(nested, none), mapOf(nested));

const withStyles = (styles, values) =>
  fc.tuple(fc.constantFrom(...styles), values).map(([how, one]) => ({ how, ...one }));
const eitherWay = (style) => [{ style }, { style, explode: true }, { style, explode: false }];
const asJson = { content: { 'application/json': {} } };

const inPairs = [
  withStyles([{ explode: true }, ...eitherWay('form')], nested),
  withStyles([{ style: 'deepObject' }, { style: 'deepObject', explode: true }], deep),
  withStyles([...eitherWay('spaceDelimited'), ...eitherWay('pipeDelimited')], flat(/[ |]/)),
  withStyles([{ allowReserved: true }], flat(/%/)),
];

const parameters = Object.entries({
  query: [...inPairs, withStyles([{}], nested), withStyles([asJson], deep)],
  path: [
    withStyles([...eitherWay('simple'), ...eitherWay('matrix')], around(flat(none), /\./)),
    withStyles(eitherWay('label'), flat(/\./)),
  ],
  header: [withStyles(eitherWay('simple'), flat(/[ ,é😀]/u))],
  cookie: [
    withStyles(eitherWay('form'), nested),
    withStyles(eitherWay('cookie'), flat(/[ ,;é😀]/u)),
  ],
  querystring: [
    withStyles([asJson], deep),
    withStyles([{ content: { [formType]: {} } }], objectOf(nested)),
  ],
}).map(([place, kinds]) => [place, fc.oneof(...kinds)]);

const runs = { seed: Number(process.env.SEED ?? 22), numRuns: Number(process.env.RUNS ?? 200) };

async function roundTrip({ contract, entry, read }, given) {
  const request = toFetch(buildRequest(contract, entry, given), { baseUrl: origin });
  const reading = await read(request);
  expect([...reading.complaints, ...reading.unknown]).toEqual([]);
  return reading;
}

test.each(parameters)('a parameter in the %s is read as it was written', async (place, cases) => {
  const name = fc.constantFrom('v', ...(place === 'query' ? ['v[]', 'page[size]', 'a'] : []));
  const property = fc.asyncProperty(name, cases, async (name, { how, schema, value }) => {
    const [type] = Object.keys(how.content ?? {});
    const described = type ? { content: { [type]: { schema } } } : { ...how, schema };
    const operation = operationWith(
      { parameters: [{ name, in: place, required: true, ...described }] },
      { path: place === 'path' ? '/a/{v}/b' : '/a' },
    );
    const given = { parameters: new Map([[operation.entry.parameters[0], value]]) };
    const { values } = await roundTrip(operation, given);
    expect(JSON.stringify(values)).toBe(JSON.stringify({ [name]: value }));
  });
  await fc.assert(property, runs);
});

const byType = withStyles([{}, { contentType: 'application/json' }], deep);

test.each([
  ['application/json', byType],
  [formType, fc.oneof(byType, ...inPairs)],
  ['multipart/form-data', fc.oneof(byType, inPairs[1], withStyles(eitherWay('form'), flat(/,/)))],
])('a body of %s is read as it was written', async (type, cases) => {
  const name = fc.constantFrom('v', 'tags[]', 'owner[name]');
  const beside = scalarWithout(none);
  const property = fc.asyncProperty(name, cases, beside, async (name, field, other) => {
    const fields = { [name]: field, other };
    const schema = { required: [name], properties: each(fields, 'schema') };
    const media = { schema, encoding: { [name]: field.how } };
    const operation = operationWith({ requestBody: { content: { [type]: media } } });
    const body = each(fields, 'value');
    expect(JSON.stringify((await roundTrip(operation, { body })).fields)).toBe(
      JSON.stringify(body),
    );
  });
  await fc.assert(property, runs);
});
