import fc from 'fast-check';
import { apiWith, array, crud, flag, integer, like, object, orNull, text } from './fixtures/api';

const thing = object(
  { id: like('th_4fQ81mZx'), name: like('Lamp'), colour: like('grey'), size: like(1) },
  ['id'],
);
const input = object({ name: text, colour: text, size: integer });
const things = array(thing);
const url = orNull({ ...text, format: 'uri' });
const link = object({ href: text });

/** `first` asks for pages of a size, and `next` gives the next request, if there is one. */
const pagings = {
  'the last id as a cursor': {
    list: {
      query: { limit: integer, starting_after: text, ending_before: text },
      gives: object({ data: things, has_more: flag }),
    },
    first: (size) => `?limit=${size}`,
    next: ({ body }, size) =>
      body.has_more && `?limit=${size}&starting_after=${body.data.at(-1).id}`,
  },
  'a token': {
    list: {
      query: { pageSize: integer, pageToken: text },
      gives: object({ things, nextPageToken: text, totalSize: integer }),
    },
    first: (size) => `?pageSize=${size}`,
    next: ({ body }, size) =>
      body.nextPageToken && `?pageSize=${size}&pageToken=${body.nextPageToken}`,
    total: ({ body }) => body.totalSize,
  },
  'a required cursor in the metadata': {
    list: {
      query: { limit: integer, cursor: text },
      gives: object({ things, response_metadata: object({ next_cursor: text }, ['next_cursor']) }),
    },
    first: (size) => `?limit=${size}`,
    next: ({ body: { response_metadata: meta } }, size) =>
      meta.next_cursor && `?limit=${size}&cursor=${meta.next_cursor}`,
  },
  'an offset that is a token': {
    list: {
      query: { limit: integer, offset: text },
      gives: object({ data: things, next_page: orNull(object({ offset: text, uri: text })) }),
    },
    first: (size) => `?limit=${size}`,
    next: ({ body }, size) => body.next_page && `?limit=${size}&offset=${body.next_page.offset}`,
  },
  'an offset and a total': {
    list: {
      query: { limit: integer, offset: integer },
      gives: object({ entries: things, total_count: integer, offset: integer, limit: integer }),
    },
    first: (size) => `?limit=${size}`,
    next: ({ body: { offset, limit, total_count } }) =>
      offset + limit < total_count && `?limit=${limit}&offset=${offset + limit}`,
    total: ({ body }) => body.total_count,
  },
  'pages from 0': {
    list: {
      query: { page: { ...integer, default: 0 }, size: integer },
      gives: object({
        content: things,
        totalElements: integer,
        totalPages: integer,
        number: integer,
        last: flag,
      }),
    },
    first: (size) => `?size=${size}`,
    next: ({ body }, size) => !body.last && `?size=${size}&page=${body.number + 1}`,
    total: ({ body }) => body.totalElements,
  },
  'the next address, and a count that is the total': {
    list: {
      query: { page: integer, page_size: integer },
      gives: object({ count: integer, next: url, previous: url, results: things }),
    },
    first: (size) => `?page_size=${size}`,
    next: ({ body }) => body.next && new URL(body.next).search,
    total: ({ body }) => body.count,
  },
  'pages in brackets, and links': {
    list: {
      query: { page: object({ number: integer, size: integer }) },
      gives: object({
        data: things,
        links: object({ next: text }),
        meta: object({ total: integer }),
      }),
    },
    first: (size) => `?page[size]=${size}`,
    next: ({ body }) => body.links.next && new URL(body.links.next).search,
    total: ({ body }) => body.meta.total,
  },
  'links that lie deep, each in an object': {
    list: {
      query: { page: integer, per_page: integer },
      gives: object({
        things,
        meta: object({ paging: object({ links: object({ self: link, next: link }) }) }),
      }),
    },
    first: (size) => `?per_page=${size}`,
    next: ({ body }) => body.meta.paging.links.next?.href.replace(/.*\?/, '?'),
  },
  headers: {
    list: {
      query: { page: integer, per_page: integer },
      gives: things,
      headers: { Link: { schema: text }, 'X-Total-Count': { schema: integer } },
    },
    first: (size) => `?per_page=${size}`,
    next: ({ headers }) => /(\?[^>]*)>; rel="next"/.exec(headers.get('link'))?.[1],
    total: ({ headers }) => Number(headers.get('x-total-count')),
  },
};

const recordsIn = (body) => [body, ...Object.values(body)].find(Array.isArray);

test.each(Object.entries(pagings))('pages hold each record once: %s', async (_name, paging) => {
  const { list, first, next, total } = paging;
  const property = fc.asyncProperty(
    fc.nat(7),
    fc.integer({ min: 1, max: 4 }),
    async (count, size) => {
      const { post, send } = apiWith(crud(thing, input, { 'GET /things': list }));
      const ids = ['th_4fQ81mZx'];
      for (let made = 0; made < count; made++) ids.push((await post('/things', {})).id);
      const pages = [];
      for (let query = first(size); query && pages.length < 20;) {
        const answer = await send(`GET /things${query}`);
        pages.push(recordsIn(answer.body).map(({ id }) => id));
        if (total) expect(total(answer)).toBe(ids.length);
        query = next(answer, size);
      }
      expect(pages.flat().sort()).toEqual(ids.sort());
      expect(pages).toHaveLength(Math.ceil(ids.length / size));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 6 });
});

test('a cursor outlives its record, goes back too, and must be of the list', async () => {
  const { post, send, get } = apiWith(
    crud(thing, input, { 'GET /things': pagings['the last id as a cursor'].list }),
  );
  const ids = [];
  for (const name of 'ABCD') ids.push((await post('/things', { name })).id);
  const names = async (query) =>
    (await get(`/things?limit=2&${query}`)).data.map(({ name }) => name);
  await send(`DELETE /things/${ids[2]}`);
  expect(await names(`starting_after=${ids[2]}`)).toEqual(['B', 'A']);
  expect(await names(`ending_before=${ids[0]}`)).toEqual(['D', 'B']);
  expect((await send('GET /things?starting_after=nope')).status).toBe(400);
});

test('a parameter that names a field filters, unless it is only a default', async () => {
  const query = {
    colour: { ...text, default: 'blue' },
    'filter[name]': text,
    size: object({ gte: integer }),
    ids: array(text),
  };
  const { post, get } = apiWith(crud(thing, input, { 'GET /things': { query, gives: things } }));
  const { id } = await post('/things', { name: 'A', colour: 'red', size: 5 });
  await post('/things', { name: 'B', colour: 'blue', size: 9 });
  const names = async (search) => (await get(`/things?${search}`)).map(({ name }) => name);
  expect(await names('')).toEqual(['Lamp', 'A', 'B']);
  expect(await names('colour=red')).toEqual(['A']);
  expect(await names('filter[name]=B')).toEqual(['B']);
  expect(await names('size[gte]=5')).toEqual(['A', 'B']);
  expect(await names(`ids=${id}`)).toEqual(['A']);
});

test('a default state hides what has left that state', async () => {
  const record = object({ ...thing.properties, state: { enum: ['open', 'closed'] } });
  const query = { state: { enum: ['open', 'closed', 'all'], default: 'open' } };
  const { post, send, get } = apiWith(
    crud(record, record, { 'GET /things': { query, gives: array(record) } }),
  );
  const { id } = await post('/things', { id: 'a' });
  const isListed = async (search) => (await get(`/things?${search}`)).some((one) => one.id === id);
  expect(await isListed('')).toBe(true);
  await send(`PATCH /things/${id}`, { state: 'closed' });
  expect([await isListed(''), await isListed('state=all')]).toEqual([false, true]);
});

test('a list whose example is of another alternative keeps that example', async () => {
  const list = { gives: { oneOf: [text, object({ things, next: text })] }, example: 'None.' };
  const { get } = apiWith(crud(thing, input, { 'GET /things': list }));
  expect(await get('/things')).toBe('None.');
});

test('a list that nothing writes still comes to an end', async () => {
  const list = pagings['the last id as a cursor'].list;
  const { get } = apiWith({
    'GET /things': { ...list, example: { data: [{ id: 'a' }], has_more: true } },
  });
  expect(await get('/things')).toEqual({ data: [{ id: 'a' }], has_more: false });
});
