import { slimContracts } from '../contract/slimContracts';
import { garden } from '../fixtures/garden';
import { contractOf, json } from '../fixtures/shop';
import { checkSamples } from './checkSamples';
import { runWorkflow } from './checkWorkflows';
import { checkHandlers } from './readSources';

const sourcesOf = (whole, simulation) => ({
  whole,
  simulation,
  contracts: slimContracts(whole, simulation),
});

function income(field, version) {
  const schema = { type: 'object', properties: { [field]: { type: 'number' } } };
  const get = { operationId: 'getIncome', responses: { 200: json(schema) } };
  return contractOf({ paths: { '/income': { get } } }, version);
}

test('a handler for an unknown operation is refused with the nearest name', () => {
  const handlers = { listPlant: () => [] };
  expect(() => checkHandlers([garden], { handlers })).toThrow('Did you mean "listPlants"?');
});

test('a handler that only a frozen version has is kept, and runs there', async () => {
  const whole = [garden, income('annual', 'v1')];
  const getIncome = jest.fn(() => ({ annual: 1 }));
  checkHandlers(whole, { handlers: { getIncome } });
  const findings = await checkSamples(sourcesOf(whole, { handlers: { getIncome } }));
  expect([findings, getIncome.mock.calls.length]).toEqual([{ errors: [], warnings: [] }, 1]);
});

test("a handler that answers with another version's field is named", async () => {
  const whole = [income('yearly'), income('annual', 'v1')];
  const handlers = { getIncome: () => ({ yearly: 1 }) };
  expect((await checkSamples(sourcesOf(whole, { handlers }))).errors).toEqual([
    expect.stringMatching(/"getIncome".*shop v1 says: body has no field "yearly"/),
  ]);
});

test('a sample that fails is warned of, and a handler that breaks is an error', async () => {
  const handlers = {
    getPlant: ({ records }) => records('plant'),
    getWeather: () => new Response(null, { status: 404 }),
  };
  expect(await checkSamples(sourcesOf([garden], { handlers }))).toEqual({
    errors: [expect.stringMatching(/"getPlant".*Did you mean "plants"/)],
    warnings: [expect.stringContaining('GET /weather gives 404')],
  });
});

describe('a workflow', () => {
  const add = {
    stepId: 'add',
    operationId: 'addPlant',
    requestBody: { payload: { name: 'Rose' } },
    outputs: { id: '$response.body#/id' },
  };
  const read = (name) => ({
    stepId: 'read',
    operationId: 'getPlant',
    parameters: [{ name: 'id', in: 'path', value: '$steps.add.outputs.id' }],
    successCriteria: [{ condition: `$response.body#/name == '${name}'` }],
  });
  const run = (...steps) =>
    runWorkflow(
      { name: 'plant', placeOf: () => 'plant.yaml', document: { workflows: [{ steps }] } },
      new Map(Object.entries({ shop: 'shop', simulator: 'simulator' })),
      sourcesOf([garden]),
    );

  test('carries its outputs, and is judged by its criteria', async () => {
    expect(await run(add, read('Rose'))).toEqual([]);
    expect(await run(add, read('Fern'))).toEqual([expect.stringContaining('the step read')]);
  });

  test('names a sign-in that no simulation answers', async () => {
    const operationId = '$sourceDescriptions.simulator.listSignInChoices';
    expect(await run({ stepId: 'signIn', operationId })).toEqual([
      expect.stringMatching(/the step signIn .* no handler in simulation\//),
    ]);
  });
});
