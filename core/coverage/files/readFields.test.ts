import { read } from '../list/fixtures/read';
import { toRecord } from '../list/toRecord';
import { parseView } from '../view';
import { parseFields, readFields } from './readFields';

const banks = `noun: bank
categories:
  - id: account
    formerly: acct
    fields:
      - constructor.name
      - { name: iban, label: IBAN, formerly: account.number }
      - 1099
`;
const { catalog } = parseFields(banks);

test('another kind of list has its own noun, fields and records', () => {
  expect(catalog).toMatchObject({ plural: 'banks', capabilities: [] });
  const sheet = 'name,account.constructor.name,account.1099\nA,yes,no';
  const [bank] = read(sheet, 'list.csv', catalog).providers;
  expect(toRecord(bank, catalog)).toMatchObject({
    coverage: { fields: { account: { constructor: { name: true }, 1099: false } } },
    analysis: { stats: { percentFieldsSupported: 33 } },
  });
});

test('an old name still works in a link, a sheet and a JSON list', () => {
  const search = '?category=acct&require=account.number,acct.1099';
  const { view } = parseView(search, { providers: [], catalog });
  expect([view.category, ...view.require.map(({ id }) => id)]).toEqual([
    'account',
    'account.iban',
    'account.1099',
  ]);
  const { providers } = read('name,account.iban\nA,yes', 'list.csv', catalog);
  expect(read('name,account.number\nA,yes', 'list.csv', catalog).providers).toEqual(providers);
  const json = '[{"name":"A","coverage":{"fields":{"account":{"number":true}}}}]';
  expect(read(json, 'list.json', catalog).providers).toEqual(providers);
});

test.each([
  [`${banks}      - IBAN`, 'data/fields.yaml:9: "account.IBAN" is given twice.'],
  [`${banks}      - number`, ':9: "account.number" is given twice.'],
  [`${banks}      - iban.country`, ':7: "account.iban" cannot be a field and also hold'],
  [`${banks}      - __proto__`, ':9: name: must be letters'],
  [
    `${banks}      - { name: bic, lable: BIC }`,
    ':9: fields: "lable" is unknown. Did you mean "label"?',
  ],
  [`${banks}      - { name: bic, formerly: swift }`, ':9: "swift" needs its category'],
  [`${banks}  - { id: account, fields: [bic] }`, ':9: the category "account" is given twice.'],
  [`${banks}  - { id: branding, fields: [color] }`, ':9: "branding.color" is given twice.'],
  [`${banks}  - id: cards`, ':9: fields: must be a list.'],
  ['', 'data/fields.yaml:1: the file: must be an object.'],
  ['categories: [', 'not valid YAML'],
])('names the line of a mistake (%#)', (yaml, message) => {
  expect(() => parseFields(yaml)).toThrow(message);
});

test('says how a fields file begins when there is none', () => {
  expect(() => readFields(__dirname)).toThrow(/fields.yaml: there is no such file.*categories:/s);
});
