import { garden } from './fixtures/garden';
import { contractOf, json, open } from './fixtures/shop';

describe("a handler's own list", () => {
  const text = { type: 'string' };
  const query = (name, schema = text) => ({ name, in: 'query', schema });
  const tree = { type: 'object', properties: { id: text, kind: text } };

  function forest(parameters, figures, paging) {
    const properties = { data: { type: 'array', items: tree }, ...figures };
    const get = {
      operationId: 'listTrees',
      'x-simulator': { role: 'list', resource: 'trees' },
      parameters: [query('limit', { type: 'integer', default: 2 }), query('kind'), ...parameters],
      responses: { 200: json({ type: 'object', properties }) },
    };
    const trees = [...'abcde'].map((id, index) => ({ id, kind: index % 2 ? 'oak' : 'elm' }));
    const handlers = { listTrees: ({ page }) => page(trees, paging) };
    const options = { simulation: { handlers }, realTime: () => 0 };
    const { send, advance } = open([contractOf({ paths: { '/trees': { get } } })], options);
    const list = async (search = '') => {
      const { status, body } = await send(`GET /trees?${search}`);
      return { status, ...body, ids: body.data?.map(({ id }) => id).join('') };
    };
    return { list, advance, trees };
  }
  const byCursor = (paging) =>
    forest([query('cursor')], { nextCursor: { type: ['string', 'null'] } }, paging);

  test('is filtered, and paged by offset with a true total', async () => {
    const { list } = forest([query('offset', { type: 'integer' })], { total: { type: 'integer' } });
    expect(await list('offset=2')).toMatchObject({ ids: 'cd', total: 5 });
    expect(await list('kind=elm&offset=1')).toMatchObject({ ids: 'ce', total: 3 });
  });

  test('is paged by the ids that a client sees', async () => {
    const { list } = forest([query('starting_after')], { has_more: { type: 'boolean' } });
    expect(await list('starting_after=a')).toMatchObject({ ids: 'bc', has_more: true });
    expect(await list('starting_after=c')).toMatchObject({ ids: 'de', has_more: false });
  });

  test.each([
    ['nothing', 0, 0, 'cd'],
    ['the first page', 0, 2, 'cd'],
    ['the next item', 2, 1, 'de'],
    ['both neighbours', 1, 2, 'de'],
  ])('has no gap or repeat when %s is deleted meanwhile', async (_what, start, count, ids) => {
    const { list, trees } = byCursor();
    const { nextCursor } = await list();
    trees.splice(start, count);
    expect((await list(`cursor=${nextCursor}`)).ids).toBe(ids);
  });

  test('has cursors that keep to their filters and their time', async () => {
    const { list, advance } = byCursor({ cursorSeconds: 60 });
    const cursor = `cursor=${(await list('kind=elm')).nextCursor}`;
    expect(await list(`${cursor}&kind=elm&limit=9`)).toMatchObject({ ids: 'e', nextCursor: null });
    expect((await list(cursor)).status).toBe(400);
    await advance(60);
    expect(await list(`${cursor}&kind=elm`)).toMatchObject({
      status: 400,
      message: 'The cursor has expired.',
    });
  });

  test('of an operation that is no list says what to do', async () => {
    const handlers = { getWeather: ({ page }) => page([]) };
    const { body } = await open([garden], { simulation: { handlers } }).send('GET /weather');
    expect(body.message).toContain('x-simulator');
  });
});

test('a handler gives the store fields of its own', async () => {
  const handlers = { addPlant: ({ body, next }) => next({ name: body.name.toUpperCase() }) };
  const { send } = open([garden], { simulation: { handlers } });
  const { id } = (await send('POST /plants', { body: { name: 'Rose' } })).body;
  expect((await send(`GET /plants/${id}`)).body.name).toBe('ROSE');
});

test("what the seed adds is no reader's record, and is there once after any load", async () => {
  const seed = ({ records }) => records('plants').add({ id: 'oak' }) && {};
  const { send } = open([garden], { simulation: { seed, handlers: {} } });
  const oaks = async () =>
    (await send('GET /simulator/records')).body.records.filter(({ id }) => id === 'oak');
  expect(await oaks()).toMatchObject([{ isSeed: true }]);
  await send('DELETE /plants/oak');
  const { stores, world } = (await send('GET /simulator/state')).body;
  await send('PUT /simulator/state', { body: { format: 1, stores } });
  expect(await oaks()).toEqual([]);
  await send('PUT /simulator/state', { body: { format: 1, world } });
  expect(await oaks()).toHaveLength(1);
});

test.each([
  [[], 404],
  [['plants'], 200],
])(
  'with sharedResources: %j, a record of v1 gives %i in the current version',
  async (sharedResources, status) => {
    const simulation = { handlers: {}, sharedResources };
    const { simulator, requestOf, send } = open([garden, { ...garden, version: 'v1' }], {
      simulation,
    });
    const made = await simulator.fetch(requestOf('POST /plants', { body: {} }), { version: 'v1' });
    expect((await send(`GET /plants/${(await made.json()).id}`)).status).toBe(status);
  },
);
