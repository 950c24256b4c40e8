import { parseFields } from '../../core/coverage/files/readFields';
import { read, supported, unsupported } from '../../core/coverage/list/fixtures/read';
import { migrateProviderList, releasedFieldsFile } from './releasedCoverage';

const stored = JSON.stringify([
  {
    name: 'Acme',
    updatedAt: '2026-01-02',
    coverage: { userLinkVerify: { identity: { ssn: true } } },
  },
  { name: 'Blank', coverage: { userLinkVerify: { identity: {} } } },
  { name: 'Soon', isDummy: true },
]);

test('a flag that a released list left out is written out as no, and no data stays so', () => {
  const migrated = migrateProviderList(`\uFEFF${stored}`);
  const [acme, ...others] = read(migrated, 'list.json').providers;
  expect([supported(acme), unsupported(acme).length]).toEqual([['identity.ssn'], 80]);
  expect(acme.updatedAt).toBe('2026-01-02');
  expect(others).toEqual(read(stored, 'list.json').providers.slice(1));
  expect(migrateProviderList(migrated)).toBe(migrated);
});

test.each(['[{"name":"A"}]', 'name,identity.ssn\nA,x', '{}', '[null]'])(
  '%j stays as it is',
  (text) => {
    expect(migrateProviderList(text)).toBe(text);
  },
);

test("the fields file takes over a released portal's links", () => {
  const settings = {
    operations: { taxes: 'get taxes: all', income: 'null' },
    responseField: 'data',
  };
  const { catalog, sources } = parseFields(releasedFieldsFile(settings));
  const sourceOf = (id) => sources[catalog.fields.findIndex((field) => field.id === id)];
  expect(catalog.fields).toHaveLength(81);
  expect(sourceOf('taxes.1099.form')).toMatchObject({
    operation: 'get taxes: all',
    property: ['data', 'form'],
  });
  expect(sourceOf('income.payCycle').operation).toBe('null');
  expect(sourceOf('identity.ssn')).toBeUndefined();
});
