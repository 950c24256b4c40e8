import { apiWith, array, like, object, text } from './fixtures/api';
import { input, thing, thingsApi } from './fixtures/things';

describe('a create', () => {
  test.each([
    [object({ id: text }), (body) => body.id],
    [object({ thing_id: text, message: text }), (body) => body.thing_id],
    [object({ thingIds: array(text) }), (body) => body.thingIds[0]],
    [object({ entity_id: text, warnings: array(text) }), (body) => body.entity_id],
    [text, (body) => body],
  ])('may answer only an id: %j', async (gives, idIn) => {
    const { post, get } = thingsApi({ 'POST /things': { takes: input, gives } });
    const id = idIn(await post('/things', { name: 'A' }));
    expect(await get(`/things/${id}`)).toMatchObject({ id, name: 'A' });
  });

  test.each(['/things', '/intake'])('may answer only a Location, at %s', async (path) => {
    const headers = { Location: { schema: like('/things/th_1') } };
    const { get, send } = apiWith({
      'GET /things/{id}': { gives: thing },
      [`POST ${path}`]: { takes: input, status: 201, headers },
    });
    const answer = await send(`POST ${path}`, { name: 'A' });
    expect(await get(answer.headers.get('location'))).toMatchObject({ name: 'A' });
  });

  test('is found by its link, wherever its path is', async () => {
    const links = {
      read: { operationId: 'read', parameters: { id: '$response.body#/receipt/ref' } },
    };
    const { post, get } = apiWith({
      'GET /things/{id}': { operationId: 'read', gives: thing },
      'POST /submit': {
        takes: input,
        status: 201,
        gives: object({ receipt: object({ ref: text }) }),
        links,
      },
    });
    const { receipt } = await post('/submit', { name: 'A' });
    expect(await get(`/things/${receipt.ref}`)).toMatchObject({ name: 'A' });
  });

  test('makes each record of an array that is all of its body, whatever that is called', async () => {
    const { post } = thingsApi({
      'POST /things': { takes: object({ batch: array(input) }), gives: array(thing) },
    });
    expect(await post('/things', { batch: [{ name: 'A' }] })).toMatchObject([{ name: 'A' }]);
  });

  test('makes each record of an array', async () => {
    const { post } = thingsApi({ 'POST /things': { takes: array(input), gives: array(thing) } });
    const made = await post('/things', [{ name: 'A' }, { name: 'B' }]);
    expect(made.map((one) => one.name)).toEqual(['A', 'B']);
    expect(made[0].id).not.toBe(made[1].id);
  });

  test('may answer only a location in its body', async () => {
    const { post, get } = thingsApi({
      'POST /things': { takes: input, gives: object({ location: text }) },
    });
    const { location } = await post('/things', { name: 'A' });
    expect(await get(location)).toMatchObject({ name: 'A' });
  });

  test('may answer with the record beside a verdict', async () => {
    const gives = object({ decision: text, reason: text, granted: thing });
    const { post, get } = thingsApi({ 'POST /things': { takes: input, gives } });
    const { granted } = await post('/things', { name: 'A' });
    expect(await get(`/things/${granted.id}`)).toMatchObject({ name: 'A' });
  });

  test('answers in the alternative that its example takes', async () => {
    const gives = {
      oneOf: [object({ thing }, ['thing']), object({ things: array(thing) }, ['things'])],
    };
    const example = { things: [{ id: 'th_1', name: 'Lamp' }] };
    const { post } = thingsApi({ 'POST /things': { takes: input, gives, example } });
    expect(await post('/things', { name: 'A' })).toEqual({
      things: [expect.objectContaining({ name: 'A' })],
    });
  });
});
