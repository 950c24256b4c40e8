import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { copyProject } from './support/projectCopy';

const names = ['Cedar', ...Array.from({ length: 59 }, (_, n) => `Payroll {${n}}`)];
const header =
  'name,income.income,statements.date,accounts.type,employment.endDate,taxes.w2.form,identity.ssn,timesheets.date,benefits.plan';
const sheet = [header, ...names.map((name) => `${name},yes,no,,yes,yes,yes,?,yes`)].join('\r\n');

test("an owner's month: new fields, a new sheet, a loss and a rename", async () => {
  const portal = copyProject();
  const apply = (text) => {
    portal.write('sheet.csv', text);
    return portal.run('providers', ['sheet.csv', '--apply']);
  };
  const entries = () =>
    readdirSync(portal.dir).includes('changelog')
      ? readdirSync(path.join(portal.dir, 'changelog')).filter((name) => name.includes('coverage'))
      : [];
  try {
    const first = portal.read('data/providers.json');
    const refused = await apply(sheet);
    expect(refused.status).toBe(1);
    expect(refused.stderr).toMatch(/endDate.*data\/fields\.yaml.*benefits\.plan/s);
    expect([portal.read('data/providers.json'), entries()]).toEqual([first, []]);

    portal.edit(
      'data/fields.yaml',
      (text) =>
        `${text.replace('jobTitle,', 'jobTitle, endDate,')}  - { id: benefits, fields: [plan] }\n`,
    );
    expect((await apply(sheet)).stdout).toContain('- Cedar is new, with 5 of 83 fields.');
    expect(JSON.parse(portal.read('data/providers.json'))).toHaveLength(60);
    const [arrival] = entries();
    expect(portal.read(`changelog/${arrival}`)).toContain('Payroll \\{7\\} is new');

    portal.write('before.json', portal.read('data/providers.json'));
    const loss = '- Cedar lost `identity.ssn`.\n';
    expect((await apply('name,identity.ssn\nCedar,no')).stdout).toContain(loss);
    expect(portal.read(`changelog/${entries().find((name) => name !== arrival)}`)).toContain(loss);
    const since = () => portal.run('providers', ['data/providers.json', '--since', 'before.json']);
    expect((await since()).stdout).toBe(loss);

    portal.edit('data/fields.yaml', (text) =>
      text.replace('ssn,', '{ name: taxId, formerly: identity.ssn },'),
    );
    expect((await since()).stdout).toBe('- Cedar lost `identity.taxId`.\n');
    expect((await apply('name,identity.ssn\nCedar,no')).stdout).toContain('Nothing changed.');
    expect(entries()).toHaveLength(2);

    const main = portal.read('data/providers.json');
    portal.write('data/depot/fields.yaml', 'categories: [{ id: parcel, fields: [weight] }]');
    portal.write('sheet.csv', 'name,parcel.weight\nSwift,yes');
    await portal.run('providers', ['sheet.csv', '--apply', '--product', 'depot']);
    expect(portal.read('data/depot/providers.json')).toContain('Swift');
    expect(portal.read('data/providers.json')).toBe(main);
  } finally {
    portal.remove();
  }
});
