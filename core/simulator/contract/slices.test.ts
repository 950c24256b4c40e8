import { ref, sending } from '../../openapi/fixtures/contracts';
import { withUsedSchemas } from './slices';
import { slimContracts } from './slimContracts';

test('simulator.mjs keeps only the schemas that an operation or a handler uses', async () => {
  const text = { type: 'string' };
  const schemas = {
    Sent: { properties: { inner: ref('Inner') } },
    Inner: text,
    Config: text,
    Unused: text,
  };
  const contract = await sending(ref('Sent'), schemas);
  const [slim] = slimContracts([{ product: 'api', version: 'current', contract }]);
  const kept = withUsedSchemas(slim, 'isUnused(contract.schemas.Config)').schemas;
  expect(Object.keys(kept).sort()).toEqual(['Config', 'Inner', 'Sent']);
});
