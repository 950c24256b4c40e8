import { read, supported } from './fixtures/read';

const clean =
  'name,income.annualIncome,taxes.1099.form\nZed,no,yes\n"Café, O’Neil €",yes,yes\nBlank,,\n';
const table = (separator) =>
  clean.replace(/"[^"]*"|,/g, (token) => (token === ',' ? separator : token));
const windows1252 = Buffer.from(clean.replace('’', '\x92').replace('€', '\x80'), 'latin1');

test('reads a clean file, sorted by name, with statistics over all 81 fields', () => {
  const { providers, notes } = read(clean);
  expect(providers.map((one) => [one.name, supported(one), one.analysis.stats])).toEqual([
    ['Blank', [], { percentFieldsSupported: 0, supportedFieldCount: 0, totalFieldCount: 81 }],
    [
      'Café, O’Neil €',
      ['income.annualIncome', 'taxes.1099.form'],
      { percentFieldsSupported: 2, supportedFieldCount: 2, totalFieldCount: 81 },
    ],
    [
      'Zed',
      ['taxes.1099.form'],
      { percentFieldsSupported: 1, supportedFieldCount: 1, totalFieldCount: 81 },
    ],
  ]);
  expect(notes).toEqual([
    expect.stringContaining('79 of the 81 fields have no column'),
    expect.stringContaining('no field is filled in for "Blank"'),
  ]);
});

test.each(
  Object.entries({
    semicolons: table(';'),
    tabs: table('\t'),
    bars: table('|'),
    'stray spaces': table(' ,\u00A0 '),
    CRLF: clean.replaceAll('\n', '\r\n'),
    CR: clean.replaceAll('\n', '\r'),
    BOM: `\uFEFF${clean}`,
    'UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
    'UTF-16 big-endian': Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16(),
    'Windows-1252': windows1252,
    'decomposed accents': clean.normalize('NFD'),
    'other letter case': clean.replace(/^.*|\b(yes|no)\b/g, (text) => text.toUpperCase()),
    'true and false': clean.replaceAll('yes', 'TRUE').replace(',no', ',false'),
    'ones and zeros': clean.replaceAll('yes', '1').replace(',no', ',0'),
    'x and empty': clean.replaceAll('yes', 'x').replace(',no', ','),
    'empty rows': `\n${clean.replaceAll('\n', '\n\n,,\n')}`,
    'empty columns': clean.replace(/^.+/gm, ',$&,,'),
    'a code fence': `\`\`\`csv\n${clean}\`\`\`\n`,
    'a title': `"Coverage, 2026; by name\nname\n\n${table(';')}`,
    "Excel's separator line": `sep=;\n${table(';')}`,
    'rows without their last empty cells': clean.replace('Blank,,', 'Blank'),
  }),
)('reads a file with %s as the clean one', (_, content) => {
  expect(read(content).providers).toEqual(read(clean).providers);
});

test.each([
  [`Our providers\n${clean}`, 'the header is in row 2'],
  [windows1252, 'was read as Windows-1252'],
  [clean.replace('Zed,no,yes', 'Zed,no'), 'row 2 has fewer cells'],
])('says what it read leniently (%#)', (content, note) => {
  expect(read(content).notes.join()).toContain(note);
});

test.each([
  ['name,income.anualIncome\nA,x', /row 1, column 2 \(B\).*Did you mean "income.annualIncome"/],
  ['name,ssn\nA,x', /Did you mean "identity.ssn"/],
  ['nme,identity.ssn\nA,x', /Did you mean "name"/],
  ['name,identity.ssn,IDENTITY.SSN\nA,x,', /column 3 \(C\).*repeats column 2/],
  ['Title\n\nname,identity.ssn\n\nA,maybe', /row 5, column 2 \(B\), identity.ssn: .*"maybe"/],
  ['name\nAcme\n\n ACME', /row 4, column 1 \(A\), name: "ACME" is a duplicate of row 2/],
  ['name,_id\nA,b\nB,', /row 3, column 2 \(B\), _id: "b" is a duplicate of row 2/],
  ['name,identity.ssn\n,x', /row 2, column 1 \(A\), name: is missing/],
  ['name,identity.ssn\nA,x,x', /row 2, column 3 \(C\): "x" has no header/],
  ['name,identity.ssn\nA,x\n"B,x\nC,x', /row 3: a quoted cell is not closed/],
  ['Provider,identity.ssn\nA,x', /Did you mean "name"/],
  ['name,updatedAt\nA,25/03/26', /row 2, column 2.*YYYY-MM-DD/],
  ['name,updatedAt\nA,01/02/2026', /row 2, column 2.*YYYY-MM-DD/],
  ['name,updatedAt\nA,2026-02-30', /row 2, column 2.*must be a real date/],
  ['name,branding.color\nA,red', /row 2, column 2.*must be a colour/],
  ['name,identity.ssn\n', /lists no provider/],
  ['A,x\nB,x', /has no header/],
  [' \n', /is empty/],
  ['name\nA\0B', /holds a NUL character/],
  ['PK\x03\x04', /Save the sheet as CSV/],
])('refuses %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
  expect(() => read(content)).toThrow(/list\.csv: /);
});

test.each([
  '2026-03-25',
  '2026/3/25',
  '25.03.2026',
  '25/03/2026',
  '3/25/2026',
  '3/25/26',
  '25.03.26',
  '2026-03-25 00:00',
])('reads the date %s', (date) =>
  expect(read(`name,updatedAt\nA,${date}`).providers[0].updatedAt).toBe('2026-03-25'),
);

const rows = (count, cell) =>
  `name,identity.ssn\n${Array.from({ length: count }, (_, n) => `P${n},${cell}`).join('\n')}`;

test('lists several mistakes at once, but not without end', () => {
  expect(() => read(rows(2, '?'))).toThrow(/row 2.*\n.*row 3/);
  expect(() => read(rows(500, '?'))).toThrow(/row 21,.*\nStopped after 20 problems.$/);
});

test('takes a list at the limit and refuses one past it', () => {
  expect(read(rows(10_000, 'x')).providers).toHaveLength(10_000);
  expect(() => read(rows(10_001, 'x'))).toThrow('limit of 10,000 providers');
  expect(() => read(Buffer.alloc(50_000_001))).toThrow('limit of 50 MB');
});

test("a column of the owner's own is noted, and a near miss of a field is an error", () => {
  const { providers, notes } = read(
    'name,Remarks,updatedAt,identity.ssn\nAcme,Ask Jo,21 Oct 2026,yes\n',
  );
  expect(providers).toMatchObject([
    { name: 'Acme', updatedAt: expect.stringMatching(/^2026-10-21/) },
  ]);
  expect(notes).toContainEqual(expect.stringContaining('"Remarks" is no field'));
  expect(() => read('name,identity.snn\nAcme,yes\n')).toThrow(/identity\.ssn/);
});
