const text = (description, example) => ({ type: 'string', description, examples: [example] });
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const json = (schema, more = {}) => ({ 'application/json': { schema, ...more } });
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const named = (name) => ({ $ref: `#/components/schemas/${capital(name)}` });

const address = object(
  {
    city: text('The town.', 'Ryeford'),
    street: object(
      { name: text('The name of the street.', 'Mill Lane'), number: text('The house.', '7') },
      { description: 'Where in the town.' },
    ),
  },
  { description: 'Where it goes.' },
);

const schemaOf = (thing) =>
  object(
    {
      id: { ...text(`The id of the ${thing}.`, `${thing}-1`), readOnly: true },
      name: text(`What the ${thing} is called.`, `First ${thing}`),
      weight: { type: 'integer', minimum: 1, description: 'In grams.', examples: [500] },
      status: { type: 'string', enum: ['open', 'ready', 'closed'], description: 'Its state.' },
      address,
    },
    { required: ['name'] },
  );

function pathsOf(thing) {
  const refusal = {
    description: 'The request is wrong.',
    content: json(object({ message: text('What is wrong.', 'A name is needed.') })),
  };
  const operation = (verb, noun, answer, more = {}) => ({
    tags: [capital(thing)],
    operationId: verb + capital(noun),
    summary: `${capital(verb)} ${noun}`,
    description: `Call this to ${verb} the ${noun} of your account.`,
    responses: { 200: { description: 'It worked.', content: json(answer) }, 400: refusal },
    ...more,
  });
  const limit = { name: 'limit', in: 'query', schema: { type: 'integer', maximum: 100 } };
  const id = { name: 'id', in: 'path', required: true, schema: text('Its id.', `${thing}-1`) };
  const list = object({ data: { type: 'array', items: named(thing) } });
  const requestBody = { required: true, content: json(named(thing)) };
  return {
    [`/${thing}s`]: {
      get: operation('list', `${thing}s`, list, { parameters: [limit] }),
      post: operation('create', thing, named(thing), { requestBody }),
    },
    [`/${thing}s/{id}`]: { get: operation('get', thing, named(thing), { parameters: [id] }) },
  };
}

function eventOf(thing) {
  const example = (status) => ({ value: { data: { name: `First ${thing}`, status } } });
  const examples = { ready: example('ready'), closed: example('closed') };
  const post = {
    summary: `${capital(thing)} changed`,
    description: `Fires when the state of the ${thing} changes.`,
    requestBody: { content: json(object({ data: named(thing) }), { examples }) },
    responses: { 200: { description: 'Received.' } },
  };
  return [`${thing}-changed`, { post }];
}

/** A contract with three operations, one event and nested fields for each thing. */
export function contractOf(title, things) {
  return {
    openapi: '3.1.0',
    info: { title, version: '1', description: `The ${title}.` },
    servers: ['Sandbox', 'Production'].map((description) => ({
      url: 'https://api.example.com',
      description,
      'x-host': 'api',
      'x-environment': description.toLowerCase(),
    })),
    security: [{ apiKey: [] }],
    tags: things.map((thing) => ({ name: capital(thing), description: `About each ${thing}.` })),
    paths: Object.assign({}, ...things.map(pathsOf)),
    webhooks: Object.fromEntries(things.map(eventOf)),
    components: {
      securitySchemes: { apiKey: { type: 'apiKey', in: 'header', name: 'x-api-key' } },
      schemas: Object.fromEntries(things.map((thing) => [capital(thing), schemaOf(thing)])),
    },
  };
}

/** A trolley's round and its driver refer to each other, and are too large to repeat. */
function withRounds(contract) {
  const stops = Object.fromEntries(
    Array.from({ length: 40 }, (_, at) => [`stop${at + 1}`, { type: 'integer' }]),
  );
  const { schemas } = contract.components;
  const asObject = { 'x-object': true };
  schemas.Trolley.properties.round = named('round');
  schemas.Round = object({ driver: named('driver'), ...stops }, asObject);
  schemas.Driver = object(
    {
      badge: text('What the driver wears.', 'B-7'),
      pin: { type: 'string', writeOnly: true },
      round: named('round'),
    },
    asObject,
  );
  return contract;
}

export const depotV1 = contractOf('depot API', ['crate', 'pallet', 'van']);

/** The fixture portal's contracts, by file. The depot's v1 lacks the racks and the trolleys. */
export const contracts = {
  'openapi/shop.yaml': contractOf('shop API', ['order', 'bun', 'cake', 'tart', 'roll', 'coupon']),
  'openapi/depot.yaml': withRounds(
    contractOf('depot API', ['crate', 'pallet', 'van', 'rack', 'trolley']),
  ),
  'contracts/grinding.json': contractOf('mill API', ['sack']),
};
