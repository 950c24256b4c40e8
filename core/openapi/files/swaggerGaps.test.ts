import { listEntries } from '../contract/listEntries';
import { diffContracts } from '../diff/diffContracts';
import { save } from '../fixtures/contracts';
import { buildRequest } from '../requests/buildRequest';
import { listExamples } from '../requests/listExamples';
import { loadContract } from './loadContract';

async function convert(operation, more = {}, item = {}) {
  const post = { responses: { 204: { description: 'Done.' } }, ...operation };
  const swagger = { swagger: '2.0', info: { title: 'Garden', version: '1' }, basePath: '/api/v1' };
  const paths = { '/beds': { post, ...item } };
  const contract = await loadContract(save(JSON.stringify({ ...swagger, paths, ...more })));
  const [entry] = listEntries(contract, 'operation');
  expect(JSON.stringify(contract.document)).not.toContain('x-converted');
  return { contract, entry, request: buildRequest(contract, entry) };
}

const list = (name, values, more) => ({
  name,
  in: 'formData',
  required: true,
  type: 'array',
  items: { type: typeof values[0] },
  default: values,
  ...more,
});
const herbs = (collectionFormat, more) =>
  list('herbs', ['mint', 'sage'], { collectionFormat, ...more });

test.each([
  ['pipes', 'mint%7Csage', ['mint|sage']],
  ['ssv', 'mint+sage', ['mint sage']],
  ['tsv', 'mint%09sage', ['mint\tsage']],
  ['multi', 'mint&herbs=sage', ['mint', 'sage']],
])("a form's lists are joined as csv and %s say", async (format, text, parts) => {
  const parameters = [list('slots', [3, 4]), { $ref: '#/parameters/Herbs' }];
  const shared = { parameters: { Herbs: herbs(format) } };
  const form = await convert({ parameters }, shared);
  expect(form.request.body.chunks).toEqual([`slots=3,4&herbs=${text}`]);
  const multipart = await convert({ parameters, consumes: ['multipart/form-data'] }, shared);
  expect(multipart.request.body.form.flatMap(({ content }) => content)).toEqual(['3,4', ...parts]);
});

test("a header's list is joined by bars", async () => {
  const { request } = await convert({ parameters: [herbs('pipes', { in: 'header' })] });
  expect(request.headers).toEqual([['herbs', ['mint|sage']]]);
});

test("an operation without parameters has its path's form", async () => {
  const { request } = await convert({}, {}, { parameters: [herbs('csv')] });
  expect(request.body.chunks).toEqual(['herbs=mint,sage']);
});

test.each(['application/x-www-form-urlencoded', 'multipart/form-data'])(
  'another way to join a list in %s is a breaking change',
  async (type) => {
    const side = async (format) =>
      (await convert({ consumes: [type], parameters: [herbs(format)] })).contract;
    expect(diffContracts(await side('pipes'), await side('multi'))).toMatchObject([
      { verdict: 'breaking', text: expect.stringContaining('`herbs` is written another way') },
    ]);
  },
);

test('a shared response has the media type that its operation produces', async () => {
  const { entry } = await convert(
    { produces: ['application/xml'], responses: { 200: { $ref: '#/responses/Tide' } } },
    {
      produces: ['application/json'],
      responses: { Tide: { description: 'The tide.', schema: { type: 'object' } } },
    },
  );
  expect(Object.keys(entry.responses[0][1].content)).toEqual(['application/xml']);
});

test.each([{ schemes: ['https'] }, {}])('a parameterized host is one server (%j)', async (more) => {
  const region = { name: 'region', in: 'path', required: true, type: 'string', default: 'north' };
  const host = { hostTemplate: '{region}.example.com', parameters: [region] };
  const { request } = await convert({}, { 'x-ms-parameterized-host': host, ...more });
  expect(request.servers.map(({ address }) => address)).toEqual([
    'https://north.example.com/api/v1',
  ]);
});

test('samples call https where http is offered first', async () => {
  const { request } = await convert({}, { host: 'shop.example', schemes: ['http', 'https'] });
  expect(request.servers[0].address).toBe('https://shop.example/api/v1');
});

test('an example whose key is no media type is a named example', async () => {
  const examples = { Opened: { state: 'open' } };
  const { contract, entry } = await convert({
    produces: ['application/json'],
    responses: { 200: { description: 'The gate.', schema: { type: 'object' }, examples } },
  });
  const { content } = entry.responses[0][1];
  expect(Object.keys(content)).toEqual(['application/json']);
  expect(listExamples(contract, content['application/json'], 'response')).toMatchObject([
    { name: 'Opened', value: { state: 'open' } },
  ]);
});
