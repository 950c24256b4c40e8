import { contractOf, json, ok, ref } from '../../fixtures/contracts';
import { listObjects } from './listObjects';

const text = { type: 'string' };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const many = (count) =>
  object(Object.fromEntries(Array.from({ length: count }, (_, at) => [`field${at}`, text])));
const answering = (schema, more = {}) => ({
  responses: { 200: { description: 'Fine.', ...json(schema) } },
  ...more,
});

async function objectsOf(schema, schemas) {
  const paths = { '/pets': { get: answering(schema) } };
  return listObjects(await contractOf({ paths, components: { schemas } }));
}
const namesOf = async (...given) => (await objectsOf(...given)).map(({ name }) => name);

const Pet = object({ id: text, collar: ref('Collar') });
const Collar = object({ size: text });
const pets = { type: 'array', items: ref('Pet') };

test.each([
  ['itself', ref('Pet'), {}],
  ['an array', pets, {}],
  ['an envelope', object({ data: pets, next: text }), {}],
  ['a named list', ref('PetPage'), { PetPage: object({ entries: pets, total: text }) }],
  ['a list named after its field', ref('Pets'), { Pets: object({ Pets: pets, page: text }) }],
  ['a choice', { oneOf: [ref('Pet'), text] }, {}],
])('what an operation answers is an object, as %s', async (_, schema, more) => {
  expect(await namesOf(schema, { Pet, Collar, ...more })).toEqual(['Pet']);
});

test('what has an id is no envelope', async () => {
  const Notice = object({ id: text, data: ref('Pet') });
  expect(await namesOf(ref('Notice'), { Notice, Pet, Collar })).toEqual(['Notice']);
});

test('a schema that nothing refers to is an object, but not its parts or a plain value', async () => {
  const schemas = {
    Collar,
    Pet,
    Colour: { enum: ['red'] },
    Hen: object({ egg: ref('Egg') }),
    Egg: object({ hen: ref('Hen') }),
  };
  expect(await namesOf(text, schemas)).toEqual(['Pet', 'Hen']);
});

test('a part is an object when it is both large and shared', async () => {
  const schemas = {
    Pet: object({ a: ref('Shared'), b: ref('Shared'), c: ref('Once'), d: ref('Collar') }),
    Shared: object({ ...many(50).properties, collar: ref('Collar') }),
    Once: many(50),
    Collar,
  };
  expect(await namesOf(ref('Pet'), schemas)).toEqual(['Pet', 'Shared']);
});

test('the owner adds and removes one with x-object', async () => {
  const schemas = { Pet: { ...Pet, 'x-object': false }, Collar: { ...Collar, 'x-object': true } };
  expect(await namesOf(ref('Pet'), schemas)).toEqual(['Collar']);
});

test('an object knows what takes, returns, sends and holds it', async () => {
  const failure = { description: 'Refused.', ...json(ref('Problem')) };
  const contract = await contractOf({
    paths: {
      '/pets': {
        get: answering(pets),
        post: { requestBody: json(ref('Pet')), responses: { ...ok, 400: failure } },
      },
    },
    webhooks: { born: { post: { requestBody: json(object({ data: ref('Pet') })) } } },
    components: { schemas: { Pet, Collar, Problem: object({ code: text, pet: ref('Pet') }) } },
  });
  const [pet, problem] = listObjects(contract);
  const routes = (entries) => entries.map(({ method, name }) => `${method} ${name}`);
  expect(routes(pet.returnedBy)).toEqual(['get /pets', 'post born']);
  expect(routes(pet.takenBy)).toEqual(['post /pets']);
  expect([pet.errorOf, pet.partOf]).toEqual([[], [problem]]);
  expect(routes(problem.errorOf)).toEqual(['post /pets']);
});

test('objects whose names differ only in style get addresses of their own', async () => {
  const objects = await objectsOf(text, { pet_toy: Collar, PetToy: Collar });
  expect(objects.map(({ anchor, label }) => [anchor, label])).toEqual([
    ['object__pet-toy', 'Pet toy'],
    ['object__pet-toy-2', 'PetToy'],
  ]);
});

test.each([
  ['PetOwnerDNSRecord', Collar, 'Pet owner DNS record'],
  ['GetPetResponseSuccess', object({ id: text }), 'Pet'],
  ['PetGetResponse', object({ id: text }), 'Pet'],
  ['GetCollarResponse', Collar, 'Get collar response'],
])('a reader gets %s in words', async (name, schema, label) => {
  expect(await objectsOf(ref(name), { [name]: schema })).toMatchObject([{ name, label }]);
});
