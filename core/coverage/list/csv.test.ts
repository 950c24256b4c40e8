import { read, supported, unsupported } from './fixtures/read';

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
  expect(() => read(rows(2, 'maybe'))).toThrow(/row 2.*\n.*row 3/);
  expect(() => read(rows(500, 'maybe'))).toThrow(/row 21,.*\nStopped after 20 problems.$/);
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

const three = 'name,identity.ssn,identity.city,identity.email';
const verdicts = (content) =>
  read(content).providers.map((one) => [one.name, supported(one), unsupported(one)]);

test.each(['', '?', 'Unknown', 'n/a', '#N/A'])('%j is not known, like a missing column', (cell) => {
  expect(verdicts(`${three}\nA,yes,no,${cell}`)).toEqual([
    ['A', ['identity.ssn'], ['identity.city']],
  ]);
});

test('a blank is no only where x is the only mark, and the row has any', () => {
  expect(verdicts(`${three},isDummy\nA,X,,?,no\nB,,,,`)).toEqual([
    ['A', ['identity.ssn'], ['identity.city']],
    ['B', [], []],
  ]);
  expect(verdicts(`${three}\nA,x,,\nB,no,,`)[0]).toEqual(['A', ['identity.ssn'], []]);
  expect(verdicts(`${three}\nA,yes,,`)).toEqual([['A', ['identity.ssn'], []]]);
  expect(verdicts(`${three}\nA,?,,`)).toEqual([['A', [], []]]);
});

const remarksFirst = 'name,Remarks,identity.ssn,identity.city';
const remarksLast = 'name,identity.ssn,identity.city,Remarks';

test.each([
  [`${remarksLast}\nA,yes,no,"checked\nB,no,no,\nC,no,yes,uses 5"`, /row 2, column 4 .*a quote/],
  [`${remarksLast}\nA,x,,"checked\nB,,,uses 5"`, /row 2, column 4 .*a quote/],
  [`${remarksFirst}\nA,"checked,yes,no\nB,uses 5",no,yes`, /row 2, column 2 .*a quote/],
  [`${remarksFirst},Size\nA,"checked,yes,no,5"`, /row 2, column 2 .*a quote/],
  ['name,identity.ssn\n"A,yes\nB 5",no', /row 2, column 1 .*a quote/],
  [`${remarksFirst}\nAcme, Sons,,yes,`, /row 2: a cell seems to hold ","/],
  [`${remarksFirst}\nAcme, Inc.,,yes`, /row 2: a cell seems to hold ","/],
  ['name,_id,identity.ssn,identity.city\nAcme, Sons,,yes,', /row 2: a cell seems/],
  [`${three}\nAcme, Inc.,yes,no,`, /row 2, column 2 .*"Inc."/],
  [`name,identity.ssn\nA,yes\n${three}\nB,no,no,no`, /row 3 is a second header/],
  [`${three}\nA,yes,,\n\nname;taxes.w2.form\nB;no`, /row 4 is a second header/],
  [`A,yes,no,no\n${three}\nB,no,no,no`, /row 1 holds marks/],
  [`${three}\nA,1,0,0\nB,0,0,1\nTotal,1,0,1`, /row 4: "Total" is a row of totals/],
  [`${three}\nA,x,,\nB,,,x\nGesamt,1,0,1`, /row 4: "Gesamt" is a row of totals/],
  ['name,updatedAt\nA,2026-01-01\nB,2062-01-01', /row 3, column 2 .*2062-01-01 is in the future/],
])('refuses a sheet that would read wrongly (%#)', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test.each([
  `${remarksFirst}\nA,"Ask Jo,\nthen Al, or Bo",yes,no\nB,,no,yes`,
  `${remarksLast}\nA,yes,no,"one, two\nthree, four, five, six"\nB,no,yes,uses 5"`,
  `${remarksLast}\nA,yes,no,\n${remarksLast}\nB,no,yes,"no, yes"`,
])('reads what only looks like such a sheet (%#)', (content) => {
  expect(verdicts(content)).toEqual([
    ['A', ['identity.ssn'], ['identity.city']],
    ['B', ['identity.city'], ['identity.ssn']],
  ]);
});

test('refuses a 20 MB cell of doubled quotes by its row', () => {
  expect(() => read(`name,Remarks\nA,\nB,"${'""'.repeat(10_000_000)}"\n`)).toThrow(
    'row 3: a cell is longer than the limit of 100,000 characters.',
  );
});

test('a dotted column is never left out, and a new field is not taken for a slip', () => {
  const attempt = () => read('name,identity.ssn,employment.endDate,benefits.plan\nA,x,x,x');
  expect(attempt).toThrow('"employment.endDate" is unknown. If it is new, add it to data/fields');
  expect(attempt).toThrow('"benefits.plan" is unknown. If it is new, add it to data/fields.yaml');
});

test('only a column that is named public is published', () => {
  const sheet = 'name,Notes,publicNote,publicFieldNotes.identity.ssn\nA,Ask Jo,Slow,Last four';
  const [provider] = read(sheet).providers;
  expect(provider).toMatchObject({ note: 'Slow', fieldNotes: { 'identity.ssn': 'Last four' } });
  expect(JSON.stringify(provider)).not.toContain('Ask Jo');
});
