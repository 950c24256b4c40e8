import { apiWith, array, flag, integer, like, object, text } from './fixtures/api';
import { name, thing } from './fixtures/things';

const wrap = (key, schema, beside = {}) => object({ [key]: schema, ...beside });
const keyed = (id) => object({ ...id, name: like('Lamp') });
const numbered = keyed({ id: like(7) });
const byGid = keyed({ gid: like('12345') });
const byUuid = keyed({ ThingID: like('5e1f0c9a-7b52-4c1d-9a3e-0d2f6b8c4a71', { format: 'uuid' }) });
const sid = { ...text, pattern: '^TH[0-9a-f]{32}$' };
const bySid = keyed({ sid, account_sid: text });
const resource = (id) => object({ type: { const: 'things' }, ...id, attributes: name });
const errors = array(object({ code: text }));
const unschemed = { _id: '64b7f0c2a1d3e4f5a6b7c8d9', name: 'Lamp' };

/** Create, list, read, update and delete. `one` is what the first, third and fourth share. */
function rest({ at = '/things', item = `${at}/{id}`, create = 'POST', update = 'PUT', one, list }) {
  const { takes = name, type, ...read } = one;
  return {
    [`${create} ${at}`]: { takes, type, ...read },
    [`GET ${at}`]: list ?? { gives: array(one.gives) },
    [`GET ${item}`]: read,
    [`${update} ${item}`]: { takes, type, ...read },
    [`DELETE ${item}`]: { path: one.path, status: 204 },
  };
}

/** `out` takes a record from an answer, `all` the records from a list, and `into` makes a body. */
const spellings = {
  'bare records with whole numbers for ids': {
    operations: rest({
      at: '/things/',
      item: '/things/{id}',
      one: { gives: numbered, path: { id: integer } },
    }),
  },
  'an envelope called data, in requests too, and an id called gid': {
    operations: rest({
      item: '/things/{thing_gid}',
      one: { takes: wrap('data', name), gives: wrap('data', byGid) },
      list: { gives: wrap('data', array(byGid)) },
    }),
    into: (data) => ({ data }),
    out: ({ data }) => ({ ...data, id: data.gid }),
    all: ({ data }) => data,
  },
  'envelopes named after the record, with errors beside it': {
    operations: rest({
      at: '/v2/things',
      one: {
        takes: wrap('thing', name, { idempotency_key: text }),
        gives: wrap('thing', thing, { errors }),
      },
      list: { gives: object({ errors, things: array(thing) }) },
    }),
    into: (thing) => ({ thing }),
    out: ({ thing }) => thing,
    all: ({ things }) => things,
  },
  'an envelope around each item of the list': {
    operations: rest({ one: { gives: wrap('thing', thing) } }),
    out: ({ thing }) => thing,
    all: (items) => items.map(({ thing }) => thing),
  },
  'an envelope with a name of its own': {
    operations: rest({
      at: '/account/keys',
      item: '/account/keys/{ssh_key_identifier}',
      one: { gives: wrap('ssh_key', thing) },
      list: { gives: wrap('ssh_keys', array(thing), { meta: object({ total: integer }) }) },
    }),
    out: (body) => body.ssh_key,
    all: (body) => body.ssh_keys,
  },
  'arrays of records everywhere, and PUT to create': {
    operations: rest({
      at: '/Things',
      item: '/Things/{ThingID}',
      create: 'PUT',
      update: 'POST',
      one: { takes: wrap('Things', array(name)), gives: wrap('Things', array(byUuid)) },
      list: { gives: wrap('Things', array(byUuid)) },
    }),
    into: (one) => ({ Things: [one] }),
    out: ({ Things: [one] }) => ({ ...one, id: one.ThingID }),
    all: ({ Things }) => Things,
  },
  'a suffix, a parent, and forms whose names differ in style': {
    operations: rest({
      at: '/2020-01-01/Accounts/{AccountSid}/Things.json',
      item: '/2020-01-01/Accounts/{AccountSid}/Things/{Sid}.json',
      update: 'POST',
      one: { type: 'form', takes: object({ Name: text }), gives: bySid, path: { Sid: sid } },
      list: { gives: wrap('things', array(bySid), { uri: text, end: integer }) },
    }),
    into: ({ name }) => ({ Name: name }),
    out: (body) => ({ ...body, id: body.sid }),
    all: ({ things }) => things,
  },
  'a number within a parent, beside an id': {
    operations: rest({
      at: '/repos/{owner}/{repo}/things',
      item: '/repos/{owner}/{repo}/things/{thing_number}',
      update: 'PATCH',
      one: { gives: keyed({ id: like(900), number: like(3) }) },
    }),
    out: (body) => ({ ...body, id: body.number }),
  },
  'made under a parent, and read without one': {
    operations: rest({
      at: '/shelves/{shelf}/things',
      item: '/things/{id}',
      one: { gives: thing },
    }),
  },
  'an id that is a number in one answer and text in another': {
    operations: {
      ...rest({ one: { gives: numbered } }),
      'POST /things': { takes: name, gives: keyed({ id: like('th_1') }) },
    },
    out: (body) => ({ ...body, id: String(body.id) }),
  },
  'type, id and attributes': {
    operations: rest({
      update: 'PATCH',
      one: {
        type: 'application/vnd.api+json',
        takes: wrap('data', resource()),
        gives: wrap('data', resource({ id: like('1') }), { included: array(thing) }),
      },
      list: { gives: wrap('data', array(resource({ id: like('1') })), { included: array(thing) }) },
    }),
    into: (attributes) => ({ data: { type: 'things', attributes } }),
    out: ({ data }) => ({ id: data.id, ...data.attributes }),
    all: ({ data }) => data.map(({ attributes }) => attributes),
  },
  'a list two envelopes down': {
    operations: rest({
      one: { gives: object({ success: flag, msg: text, result: thing }) },
      list: {
        gives: wrap('_embedded', wrap('thingList', array(thing)), {
          page: object({ size: integer }),
        }),
      },
    }),
    out: ({ result }) => result,
    all: (body) => body._embedded.thingList,
  },
  'examples with no schema': {
    operations: rest({ one: { example: unschemed }, list: { example: [unschemed] } }),
    out: (body) => ({ ...body, id: body._id }),
  },
  'all POST, with the id in the body': {
    operations: {
      'POST /thing/create': { takes: name, gives: wrap('thing', thing, { request_id: text }) },
      'POST /thing/list': {
        takes: object({ count: integer }),
        gives: wrap('things', array(thing), { request_id: text }),
      },
      'POST /thing/get': {
        takes: object({ thing_id: text }, ['thing_id']),
        gives: wrap('thing', thing, { request_id: text }),
      },
      'POST /thing/update': {
        takes: object({ thing_id: text, name: text }),
        gives: wrap('thing', thing),
      },
      'POST /thing/remove': {
        takes: object({ thing_id: text }),
        gives: object({ request_id: text }),
      },
    },
    naming: (id) => ({ thing_id: id }),
    out: ({ thing }) => thing,
    all: ({ things }) => things,
  },
  'dotted methods, whose id is called after the envelope': {
    operations: {
      'POST /conversations.create': {
        type: 'form',
        takes: name,
        gives: wrap('channel', thing, { ok: flag }),
      },
      'GET /conversations.list': { gives: wrap('channels', array(thing), { ok: flag }) },
      'GET /conversations.info': {
        query: { channel: text },
        gives: wrap('channel', thing, { ok: flag }),
      },
      'POST /conversations.update': {
        type: 'form',
        takes: object({ channel: text, name: text }),
        gives: wrap('channel', thing, { ok: flag }),
      },
      'POST /conversations.delete': {
        type: 'form',
        takes: object({ channel: text }),
        gives: object({ ok: flag }),
      },
    },
    naming: (id) => ({ channel: id }),
    out: ({ channel }) => channel,
    all: ({ channels }) => channels,
  },
  'remote procedures of a service': {
    operations: {
      'POST /shop.v1.ThingService/CreateThing': {
        takes: wrap('thing', name),
        gives: wrap('thing', thing),
      },
      'POST /shop.v1.ThingService/ListThings': {
        takes: object({}),
        gives: wrap('things', array(thing)),
      },
      'POST /shop.v1.ThingService/GetThing': {
        takes: object({ id: text }),
        gives: wrap('thing', thing),
      },
      'POST /shop.v1.ThingService/UpdateThing': {
        takes: object({ id: text, thing: name }),
        gives: wrap('thing', thing),
      },
      'POST /shop.v1.ThingService/DeleteThing': { takes: object({ id: text }), gives: object({}) },
    },
    naming: (id) => ({ id }),
    into: (thing) => ({ thing }),
    out: ({ thing }) => thing,
    all: ({ things }) => things,
  },
  'a change at the collection, with the id in the record': {
    operations: {
      'POST /pet': { takes: object({ id: integer, name: text }), gives: numbered },
      'GET /pet/findByName': { query: { name: text }, gives: array(numbered) },
      'GET /pet/{petId}': { gives: numbered, path: { petId: integer } },
      'PUT /pet': { operationId: 'updatePet', takes: numbered, gives: numbered },
      'DELETE /pet/{petId}': { path: { petId: integer } },
    },
    naming: (id) => ({ id }),
  },
};

const same = (value) => value;

test.each(Object.entries(spellings))('a whole life: %s', async (_name, spelling) => {
  const { operations, into = same, out = same, all = same, naming } = spelling;
  const { send } = apiWith(operations);
  const [create, list, read, update, remove] = Object.keys(operations);
  const ask = (key, id, record) => {
    const named = id !== undefined && naming && !key.includes('{') ? naming(id) : {};
    const line = key.replace(/\{[^}]*\}(?!.*\/)/, id).replace(/\{.*?\}/g, 'mine');
    if (/^(GET|DELETE)/.test(key)) return send(`${line}?${new URLSearchParams(named)}`);
    return send(line, { ...(record && into(record)), ...named });
  };
  const names = async () => all((await ask(list)).body).map((one) => one.name);

  const first = out((await ask(create, undefined, { name: 'First' })).body);
  const second = out((await ask(create, undefined, { name: 'Second' })).body);
  expect(first.id).not.toEqual(second.id);
  expect(out((await ask(read, first.id)).body)).toMatchObject({ id: first.id, name: 'First' });
  expect(await names()).toEqual(expect.arrayContaining(['First', 'Second']));

  expect((await ask(update, first.id, { name: 'Changed' })).layer).toBe('resource');
  expect(out((await ask(read, first.id)).body).name).toBe('Changed');
  expect(out((await ask(read, second.id)).body).name).toBe('Second');

  expect((await ask(remove, first.id)).status).toBeLessThan(300);
  expect((await ask(read, first.id)).status).toBe(404);
  expect(await names()).not.toContain('Changed');
  expect(await names()).toContain('Second');
});
