import { apiWith, array, flag, integer, like, object, text } from './fixtures/api';

const name = object({ name: text }, ['name']);
const thing = object({ id: like('th_4fQ81mZx'), name: like('Lamp') }, ['id', 'name']);
const wrap = (key, schema, beside = {}) => object({ [key]: schema, ...beside });
const numbered = object({ id: like(7), name: like('Lamp') }, ['id', 'name']);
const keyed = (id) => object({ ...id, name: like('Lamp') });
const byNumber = { id: integer };
const resource = (id) => object({ type: { const: 'things' }, ...id, attributes: name });

/** `out` takes a record from an answer, `all` the records from a list, and `into` makes a body. */
const spellings = {
  'bare records with whole numbers for ids': {
    operations: {
      'POST /things/': { takes: name, gives: numbered },
      'GET /things/': { gives: array(numbered) },
      'GET /things/{id}': { gives: numbered, path: byNumber },
      'PUT /things/{id}': { takes: name, gives: numbered, path: byNumber },
      'DELETE /things/{id}': { path: byNumber, gives: object({ ok: flag }) },
    },
  },
  'an envelope called data, in requests too, and an id called gid': {
    operations: {
      'POST /things': {
        takes: wrap('data', name),
        gives: wrap('data', keyed({ gid: like('12345') })),
      },
      'GET /things': { gives: wrap('data', array(keyed({ gid: like('12345') }))) },
      'GET /things/{thing_gid}': { gives: wrap('data', keyed({ gid: like('12345') })) },
      'PUT /things/{thing_gid}': {
        takes: wrap('data', name),
        gives: wrap('data', keyed({ gid: text })),
      },
      'DELETE /things/{thing_gid}': { gives: wrap('data', object({})) },
    },
    into: (data) => ({ data }),
    out: ({ data }) => ({ ...data, id: data.gid }),
    all: ({ data }) => data,
  },
  'envelopes named after the record, with errors beside it': {
    operations: {
      'POST /v2/things': {
        takes: wrap('thing', name, { idempotency_key: text }),
        gives: wrap('thing', thing, { errors: array(object({ code: text })) }),
      },
      'GET /v2/things': {
        gives: object({ errors: array(object({ code: text })), things: array(thing) }),
      },
      'GET /v2/things/{thing_id}': {
        gives: wrap('thing', thing, { errors: array(object({ code: text })) }),
      },
      'PUT /v2/things/{thing_id}': { takes: wrap('thing', name), gives: wrap('thing', thing) },
      'DELETE /v2/things/{thing_id}': { status: 204 },
    },
    into: (thing) => ({ thing }),
    out: ({ thing }) => thing,
    all: ({ things }) => things,
  },
  'an envelope with a name of its own': {
    operations: {
      'POST /account/keys': { takes: name, gives: wrap('ssh_key', thing) },
      'GET /account/keys': {
        gives: wrap('ssh_keys', array(thing), { meta: object({ total: integer }) }),
      },
      'GET /account/keys/{ssh_key_identifier}': { gives: wrap('ssh_key', thing) },
      'PUT /account/keys/{ssh_key_identifier}': { takes: name, gives: wrap('ssh_key', thing) },
      'DELETE /account/keys/{ssh_key_identifier}': { status: 204 },
    },
    out: (body) => body.ssh_key,
    all: (body) => body.ssh_keys,
  },
  'arrays of records everywhere, and PUT to create': {
    operations: {
      'PUT /Things': {
        operationId: 'createThings',
        takes: wrap('Things', array(name)),
        gives: wrap(
          'Things',
          array(keyed({ ThingID: like('5e1f0c9a-7b52-4c1d-9a3e-0d2f6b8c4a71') })),
        ),
      },
      'GET /Things': { gives: wrap('Things', array(keyed({ ThingID: text }))) },
      'GET /Things/{ThingID}': {
        gives: wrap('Things', array(keyed({ ThingID: { ...text, format: 'uuid' } }))),
      },
      'POST /Things/{ThingID}': {
        takes: wrap('Things', array(name)),
        gives: wrap('Things', array(keyed({ ThingID: text }))),
      },
      'DELETE /Things/{ThingID}': { status: 204 },
    },
    into: (one) => ({ Things: [one] }),
    out: ({ Things: [one] }) => ({ ...one, id: one.ThingID }),
    all: ({ Things }) => Things,
  },
  'a suffix, a parent, and forms whose names differ in style': {
    operations: {
      'POST /2020-01-01/Accounts/{AccountSid}/Things.json': {
        type: 'form',
        takes: object({ Name: text }),
        gives: keyed({ sid: { ...text, pattern: '^TH[0-9a-f]{32}$' }, account_sid: text }),
        status: 201,
      },
      'GET /2020-01-01/Accounts/{AccountSid}/Things.json': {
        gives: wrap('things', array(keyed({ sid: text })), { uri: text, end: integer }),
      },
      'GET /2020-01-01/Accounts/{AccountSid}/Things/{Sid}.json': {
        gives: keyed({ sid: text, account_sid: text }),
        path: { Sid: { ...text, pattern: '^TH[0-9a-f]{32}$' } },
      },
      'POST /2020-01-01/Accounts/{AccountSid}/Things/{Sid}.json': {
        type: 'form',
        takes: object({ Name: text }),
        gives: keyed({ sid: text }),
      },
      'DELETE /2020-01-01/Accounts/{AccountSid}/Things/{Sid}.json': { status: 204 },
    },
    into: ({ name }) => ({ Name: name }),
    out: (body) => ({ ...body, id: body.sid }),
    all: ({ things }) => things,
  },
  'a number within a parent, beside an id': {
    operations: {
      'POST /repos/{owner}/{repo}/things': {
        takes: name,
        gives: keyed({ id: like(900), number: like(3) }),
      },
      'GET /repos/{owner}/{repo}/things': {
        gives: array(keyed({ id: like(900), number: like(3) })),
      },
      'GET /repos/{owner}/{repo}/things/{thing_number}': {
        gives: keyed({ id: like(900), number: like(3) }),
      },
      'PATCH /repos/{owner}/{repo}/things/{thing_number}': {
        takes: name,
        gives: keyed({ number: like(3) }),
      },
      'DELETE /repos/{owner}/{repo}/things/{thing_number}': { status: 204 },
    },
    out: (body) => ({ ...body, id: body.number }),
  },
  'made under a parent, and read without one': {
    operations: {
      'POST /shelves/{shelf}/things': { takes: name, gives: thing },
      'GET /shelves/{shelf}/things': { gives: array(thing) },
      'GET /things/{id}': { gives: thing },
      'PATCH /things/{id}': { takes: name, gives: thing },
      'DELETE /things/{id}': { status: 204 },
    },
  },
  'type, id and attributes': {
    operations: {
      'POST /things': {
        type: 'application/vnd.api+json',
        takes: wrap('data', resource()),
        gives: wrap('data', resource({ id: like('1') })),
      },
      'GET /things': {
        gives: wrap('data', array(resource({ id: like('1') })), { included: array(thing) }),
      },
      'GET /things/{id}': {
        gives: wrap('data', resource({ id: like('1') }), { included: array(thing) }),
      },
      'PATCH /things/{id}': {
        takes: wrap('data', resource({ id: text })),
        gives: wrap('data', resource({ id: text })),
      },
      'DELETE /things/{id}': { status: 204 },
    },
    into: (attributes) => ({ data: { type: 'things', attributes } }),
    out: ({ data }) => ({ id: data.id, ...data.attributes }),
    all: ({ data }) => data.map(({ attributes }) => attributes),
  },
  'a list two envelopes down': {
    operations: {
      'POST /things': { takes: name, gives: object({ code: integer, msg: text, result: thing }) },
      'GET /things': {
        gives: wrap('_embedded', wrap('thingList', array(thing)), {
          page: object({ size: integer }),
        }),
      },
      'GET /things/{id}': { gives: object({ success: flag, result: thing }) },
      'PUT /things/{id}': { takes: name, gives: object({ success: flag, result: thing }) },
      'DELETE /things/{id}': { status: 204 },
    },
    out: ({ result }) => result,
    all: (body) => body._embedded.thingList,
  },
  'examples with no schema': {
    operations: {
      'POST /things': { takes: name, example: { _id: '64b7f0c2a1d3e4f5a6b7c8d9', name: 'Lamp' } },
      'GET /things': { example: [{ _id: '64b7f0c2a1d3e4f5a6b7c8d9', name: 'Lamp' }] },
      'GET /things/{id}': { example: { _id: '64b7f0c2a1d3e4f5a6b7c8d9', name: 'Lamp' } },
      'PUT /things/{id}': {
        takes: name,
        example: { _id: '64b7f0c2a1d3e4f5a6b7c8d9', name: 'Lamp' },
      },
      'DELETE /things/{id}': { example: { message: 'Gone.' } },
    },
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
