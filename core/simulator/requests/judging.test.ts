import { buildRequest } from '../../openapi/requests/buildRequest';
import { toFetch } from '../../openapi/requests/toFetch';
import { fits } from '../../openapi/schema/fits';
import { formType, operationWith, origin, taking } from './fixtures/reading';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const [text, whole] = [{ type: 'string' }, { type: 'integer' }];
const object = (properties, more) => ({ type: 'object', properties, ...more });
const closed = (properties) => object(properties, { additionalProperties: false });
const sendSample = ({ contract, entry, read }) =>
  read(toFetch(buildRequest(contract, entry), { baseUrl: origin }));

const rides = {
  schemas: {
    Bike: object({ kind: text, gears: whole }, { required: ['kind'] }),
    Tram: object({ kind: text, line: text }, { required: ['kind'] }),
  },
};
const ride = {
  oneOf: [ref('Bike'), ref('Tram')],
  discriminator: { propertyName: 'kind', mapping: { bike: ref('Bike').$ref, tram: 'Tram' } },
};

describe("the page's own sample passes", () => {
  const schemas = {
    ServerId: { ...text, readOnly: true },
    Stored: object({ id: { ...text, readOnly: true } }),
  };
  const required = ['id', 'text'];
  test.each([
    [
      'a readOnly field behind allOf',
      object({ id: { allOf: [ref('ServerId')] }, text }, { required }),
      { schemas },
    ],
    [
      'a readOnly field of a base',
      { allOf: [ref('Stored'), object({ text }, { required })] },
      { schemas },
    ],
    ['options that only a discriminator tells apart', ride, rides],
    [
      'form fields with brackets in their names',
      object(
        { 'tags[]': { type: 'array', items: text }, 'owner[name]': text },
        { required: ['tags[]', 'owner[name]'] },
      ),
      { type: formType },
    ],
    ['a pattern that backtracks', object({ name: { ...text, pattern: '([a-z]|[^0-9])+\\.pdf' } })],
  ])('with %s', async (_what, schema, more = {}) => {
    const { complaints, fields } = await sendSample(taking(schema, more));
    expect(complaints).toEqual([]);
    expect(fields).not.toEqual({});
  });
});

test.each([
  [{ type: 'integer', format: 'int32' }, 3e9, 'must be at most 2147483647'],
  [{ type: 'integer', format: 'int32' }, -(2 ** 31)],
  [{ format: 'duration' }, 'PT1H30S'],
  [{ format: 'duration' }, 'PT', 'must match the format duration'],
  [{ format: 'date-time' }, '2024-05-01T10:00:00+0000'],
  [{ format: 'date-time' }, '2024-02-30T10:00:00Z', 'must match the format date-time'],
  [{ format: 'url' }, `http://${'paymentswebhookreceiverapp'.repeat(2)}:8080/h`],
  [{ format: 'url' }, 'http://localhost:3000'],
  [{ format: 'url' }, 'example.com/a', 'must match the format url'],
  [{ format: 'byte' }, 'aGk', 'must match the format byte'],
  [{ format: '__proto__' }, 'any'],
  [{ pattern: '^\\d{3}\\-\\d{2}$' }, '123-45'],
  [{ pattern: '^\\d{3}\\-\\d{2}$' }, '12345', 'must match the pattern ^\\d{3}\\-\\d{2}$'],
  [{ pattern: '^(a+)+$' }, `${'a'.repeat(200)}!`, 'must match the pattern ^(a+)+$'],
  [{ patternProperties: { '^x\\-': whole } }, { 'x-a.(': 'no' }, 'x-a.( must be of type integer'],
  [
    { patternProperties: { '^(a+)+$': whole }, additionalProperties: false },
    { aa: 1, [`${'a'.repeat(60)}!`]: 1 },
    `${'a'.repeat(60)}! is not allowed`,
  ],
  [{ type: 'number', minimum: 3, exclusiveMinimum: true }, 3, 'must be more than 3'],
  [{ nullable: true, allOf: [whole] }, 'a', 'must be of type integer'],
  [{ nullable: true, allOf: [whole] }, null],
  [{ type: 'number', multipleOf: 0.01 }, 19.99],
  [ride, { kind: 'bike', gears: 'many' }, 'gears must be of type integer'],
  [ride, { kind: 'tram', gears: 'many' }],
  [{ oneOf: [whole, { type: 'number' }] }, 1, 'must match exactly one of the allowed forms'],
  [closed({ a: whole }), { '\ud800': 1 }, '\ufffd is not allowed'],
])('case %#: the build and the simulator judge alike', async (schema, value, complaint = '') => {
  const { contract, send } = taking(schema, rides);
  const { complaints } = await send('', JSON.stringify(value), 'application/json');
  expect(complaints).toEqual(complaint ? [complaint] : []);
  expect(fits(value, schema, contract, 'request')).toBe(!complaint);
});

test('a great many faults are still a refusal', async () => {
  const { send } = taking({ type: 'array', items: { allOf: [text] } });
  expect((await send('', Array(50_000).fill(1))).complaints[0]).toBe('0 must be of type string');
});

test('choices within choices come to an end', async () => {
  const option = (name) => object({ next: ref('Node') }, { required: [name] });
  const { send } = taking(ref('Node'), { schemas: { Node: { anyOf: ['a', 'b'].map(option) } } });
  const chain = Array.from({ length: 60 }).reduce((next) => ({ a: 1, next }), { a: 1 });
  expect((await send('', chain)).complaints).toEqual([]);
});

describe("a rule that the contract's own example or default breaks", () => {
  test('is not enforced, and the other rules are', async () => {
    const schema = { ...text, format: 'date', pattern: 'YYYY-MM-DD', default: '2024-05-01' };
    const operation = operationWith({
      parameters: [{ name: 'v', in: 'query', required: true, schema }],
    });
    expect((await sendSample(operation)).complaints).toEqual([]);
    expect((await operation.send('?v=2030-01-01')).complaints).toEqual([]);
    expect((await operation.send('?v=soon')).complaints).toEqual(['v must match the format date']);
  });

  test("is judged as the text that a parameter's example becomes", async () => {
    const ids = { type: 'array', items: { ...text, format: 'uuid' } };
    const parameters = [
      { name: 'ids', in: 'query', required: true, schema: ids, example: 'first' },
      { name: 'page', in: 'query', required: true, schema: whole, example: '1' },
    ];
    const operation = operationWith({ parameters });
    expect((await sendSample(operation)).complaints).toEqual([]);
    const { complaints } = await operation.send('?ids=a&page=one');
    expect(complaints).toEqual(['page must be of type integer']);
  });

  test('is lifted no further than the example needs', async () => {
    const Line = { ...closed({ count: whole, name: text, sku: text }), required: ['name', 'sku'] };
    const schema = object({ lines: { items: { anyOf: [ref('Line'), whole] } } });
    const example = { lines: [{ count: '2', name: 'Tea', note: 'Hot' }] };
    const operation = taking(schema, { example, schemas: { Line } });
    expect((await sendSample(operation)).complaints).toEqual([]);
    expect((await operation.send('', { lines: [{ count: true, tint: 1 }] })).complaints).toEqual([
      'lines.0.name is required',
      'lines.0.count must be of type integer or string',
      'lines.0.tint is not allowed',
    ]);
  });
});

describe('a name that the contract lacks', () => {
  const parameters = ['limit', 'page', 'line1'].map((name) => ({
    name,
    in: 'query',
    schema: whole,
  }));
  const schema = object({
    id: { ...text, readOnly: true },
    data: text,
    settings: object({ distribution: text }, { additionalProperties: true }),
    labels: { additionalProperties: text },
    anything: { type: 'object' },
  });
  const requestBody = { content: { 'application/json': { schema } } };
  const { send } = operationWith({ parameters, requestBody });

  test.each([
    ['?limt=1', {}, 'limt', 'limit'],
    ['?Page=1', {}, 'Page', 'page'],
    ['?pgae=1', {}, 'pgae', 'page'],
    ['', { settings: { distrbution: 'a' } }, 'settings.distrbution', 'distribution'],
  ])('is refused as a near miss in %s %j', async (query, body, path, likely) => {
    const said = [`${path} is not in the contract (did you mean ${likely}?)`];
    expect(await send(query, body)).toMatchObject({ complaints: said, unknown: said });
  });

  test.each([
    ['?limit=1&limt=1', {}, 'limt'],
    ['?line2=1', {}, 'line2'],
    ['?trace[id]=1&__code=200', {}, 'trace'],
    ['', { date: 'a', id: 'b' }, 'date'],
    ['', { settings: { colour: 1 }, labels: { a: 'b' }, anything: { c: 1 } }, 'settings.colour'],
  ])('otherwise passes, and is listed, in %s %j', async (query, body, path) => {
    const unknown = [`${path} is not in the contract`];
    expect(await send(query, body)).toMatchObject({ complaints: [], unknown });
  });
});

describe('a form with nested names', () => {
  const orEmpty = (schema) => ({ anyOf: [schema, { ...text, enum: [''] }] });
  const properties = {
    owner: orEmpty(closed({ age: whole, zip: text })),
    bands: { type: 'array', items: object({ cap: orEmpty(whole), name: text }) },
    expand: { type: 'array', items: text },
    metadata: orEmpty({ type: 'object', additionalProperties: text }),
    note: text,
  };
  const deep = { style: 'deepObject', explode: true };
  const encoding = { owner: deep, bands: deep, expand: deep, metadata: deep };
  const { send } = taking(closed(properties), { type: formType, encoding });

  test.each([
    ['owner[age]=40&owner[zip]=01234', { owner: { age: 40, zip: '01234' } }],
    ['owner%5Bage%5D=40&note=a+b%2B', { owner: { age: 40 }, note: 'a b+' }],
    ['bands[10][cap]=&bands[2][cap]=5', { bands: [{ cap: 5 }, { cap: '' }] }],
    [
      'bands[][cap]=1&bands[][name]=a&bands[][cap]=2',
      { bands: [{ cap: 1, name: 'a' }, { cap: 2 }] },
    ],
    ['expand[0]=a&expand[1]=7', { expand: ['a', '7'] }],
    ['expand[]=a&expand[]=b', { expand: ['a', 'b'] }],
    ['metadata[0]=1&metadata[a[b]]=', { metadata: { 0: '1', 'a[b]': '' } }],
    ['metadata[0]=1', { metadata: { 0: '1' } }],
    ['metadata=&owner=&note=', { metadata: '', owner: '', note: '' }],
  ])('reads %s', async (body, fields) => {
    expect(await send('', body)).toEqual({ values: {}, fields, complaints: [], unknown: [] });
  });

  test.each([
    ['owner[age]=old', 'owner.age must be of type integer'],
    ['owner[nope]=4', 'owner.nope is not allowed'],
    ['bands[0][cap]=lots', 'bands.0.cap must match one of the allowed forms'],
    ['__proto__[admin]=1', '__proto__ is not allowed'],
  ])('refuses %s', async (body, complaint) => {
    expect((await send('', body)).complaints).toEqual([complaint]);
  });

  test('refuses names that are nested too deeply', async () => {
    await expect(send('', `note${'[a]'.repeat(50_000)}=1`)).rejects.toThrow('at most 64 levels');
  });
});

test('a field is a number or a text, as the option that was sent has it', async () => {
  const option = (kind, code) => object({ kind: { const: kind }, code });
  const { send } = taking({ oneOf: [option('a', whole), option('b', text)] }, { type: formType });
  expect((await send('', 'kind=a&code=12')).fields).toEqual({ kind: 'a', code: 12 });
  expect((await send('', 'kind=b&code=12')).fields).toEqual({ kind: 'b', code: '12' });
});

test('a list may have its commas encoded', async () => {
  const ids = { name: 'ids', in: 'query', explode: false, schema: { items: whole } };
  expect((await operationWith({ parameters: [ids] }).send('?ids=1%2C2')).values.ids).toEqual([
    1, 2,
  ]);
});

test('a file is its name, and a JSON part is read even if it comes as a file', async () => {
  const file = { ...text, format: 'binary', minLength: 100 };
  const schema = object({ file, about: object({ size: whole }) }, { required: ['file'] });
  const { send } = taking(schema, { type: 'multipart/form-data' });
  const form = new FormData();
  form.set('about', new Blob(['{"size":2}'], { type: 'application/json' }));
  expect((await send('', form)).complaints).toEqual(['file is required']);
  form.set('file', new Blob(['{}'], { type: 'application/json' }), 'a.json');
  const fields = { about: { size: 2 }, file: 'a.json' };
  expect(await send('', form)).toMatchObject({ fields, complaints: [] });
});

test('the most specific media type decides, in any letter case', async () => {
  const content = { 'application/*': { schema: text }, 'application/json': { schema: whole } };
  const { send } = operationWith({ requestBody: { content } });
  expect((await send('', '1', 'Application/JSON; charset=utf-8')).complaints).toEqual([]);
  expect((await send('', '1', 'application/a+json')).complaints).toEqual([
    'must be of type string',
  ]);
  await expect(send('', '1', 'text/plain')).rejects.toMatchObject({ status: 415 });
});
