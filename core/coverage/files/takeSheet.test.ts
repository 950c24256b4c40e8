import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseFields } from './readFields';
import { takeSheet } from './takeSheet';

const yaml = `
capabilities: [{ id: live, label: Live data }]
categories:
  - { id: identity, fields: [ssn, city] }
  - { id: taxes, fields: [form] }
`;
const first = `name,_id,updatedAt,branding.color,identity.ssn,identity.city,taxes.form,capabilities.live
Alder,,2026-01-01,#123,yes,no,yes,
Cedar,c1,2024-01-01,,yes,yes,no,yes
`;

let dir;
const listFile = () => path.join(dir, 'providers.json');

function take(sheet, { name = 'sheet.csv', fields = yaml } = {}) {
  writeFileSync(path.join(dir, name), sheet);
  const taken = takeSheet(listFile(), path.join(dir, name), parseFields(fields).catalog);
  writeFileSync(listFile(), taken.text);
  return { ...taken.changes, notes: taken.notes, records: JSON.parse(taken.text) };
}

let before;
beforeEach(() => {
  dir = mkdtempSync(path.join(tmpdir(), 'sheet-'));
  before = take(first);
});
afterEach(() => rmSync(dir, { recursive: true }));

test('the first sheet makes the list, and the same one again changes nothing', () => {
  expect(before.news).toEqual([
    'Alder is new, with 2 of 3 fields.',
    'Cedar is new, with 2 of 3 fields.',
  ]);
  expect(take(first)).toMatchObject({ news: [], details: [], records: before.records });
});

test('a sheet of one category changes only that category, and removes nobody', () => {
  const { news, records, notes } = take('name,identity.ssn,identity.city\nCedar,no,?');
  expect(news).toEqual([
    'Cedar lost `identity.ssn`.',
    'It is no longer known whether Cedar supports `identity.city`.',
  ]);
  const [alder, cedar] = before.records;
  expect(records).toEqual([
    alder,
    {
      ...cedar,
      coverage: { fields: { identity: { ssn: false }, taxes: { form: false } } },
    },
  ]);
  expect(notes).toContainEqual(expect.stringContaining('1 provider that it leaves out will stay'));
});

const next = `name,_id,updatedAt,identity.ssn,taxes.form,capabilities.live
Cedar <Pay>,c1,2026-02-02,yes,yes,no
Dune,,,,,
`;

test('a whole sheet says who came, went and was renamed', () => {
  expect(take(next)).toMatchObject({
    news: [
      'Alder is no longer listed.',
      'Cedar \\<Pay\\> lost Live data.',
      'Cedar \\<Pay\\> gained `taxes.form`.',
      'Cedar is now called Cedar \\<Pay\\>.',
      'Dune is new, with no data yet.',
    ],
    details: ['The date changed for 1 provider.'],
  });
});

test("the explorer's download of some providers removes nobody", () => {
  expect(take(next, { name: 'coverage-partial (1).csv' }).records).toHaveLength(3);
});

test('only a whole sheet drops a field that the owner has removed', () => {
  const fields = yaml.replace(', city', '');
  expect(() => take('name,taxes.form\nAlder,no', { fields })).toThrow('"identity.city" is unknown');
  expect(JSON.stringify(take(next, { fields }).records)).not.toContain('city');
});
