// What `update` needs to know of the releases in which the fields were part of the code.
import { setPath, type Tree } from '../../core/coverage/list/recordPaths';

const within = (parent: string, names: string): string =>
  names.replace(/\S+/g, (name) => `${parent}.${name}`);

const categories: [id: string, label: string, keywords: string, ...names: string[]][] = [
  [
    'income',
    'Income',
    'salary wage',
    'income incomeType annualIncome hourlyIncome netHourlyRate payCycle nextExpectedPayDate',
    'currentPayPeriodStart currentPayPeriodEnd unpaidHoursInPayPeriod',
  ],
  [
    'statements',
    'Statements',
    'paystub payslip paycheck',
    within('deductions', 'category label rawLabel amount ytdAmount'),
    within('earnings', 'category rawLabel amount ytdAmount hours rate'),
    within('netAmountAdjustments', 'label amount'),
    within('reimbursements', 'label amount ytdAmount'),
    within('employerContributions', 'label amount ytdAmount type'),
    'date payPeriodStartDate payPeriodEndDate grossAmount netAmount ytdGrossAmount ytdNetAmount',
    'paymentMethod hours paystub',
  ],
  [
    'accounts',
    'Deposit Accounts',
    'direct bank',
    'routingNumber accountNumber type bankName distributionType distributionAmount',
  ],
  [
    'employment',
    'Employment',
    'job',
    'employeeType employmentStatus jobTitle startDate minimumMonthsOfEmployment weeklyHours',
    'employer.name',
    within('employer.address', 'line1 line2 city state postalCode country'),
  ],
  [
    'taxes',
    'Taxes',
    '',
    within('w2', 'year totalWages form parsedData'),
    within('1099', 'year totalWages form'),
  ],
  [
    'identity',
    'Identity',
    '',
    'firstName lastName dateOfBirth email phone ssn address city state postalCode',
  ],
  ['timesheets', 'Timesheets', 'shift hours', 'type duration date clockedIn clockedOut'],
];

const namesIn = (names: string[]): string[] => names.join(' ').split(' ');

/** What a product's `coverage` setting said of the fields. */
export interface ReleasedLinks {
  operations?: Partial<Record<string, string>>;
  responseField?: string;
}

const scalar = (text: string): string =>
  /^(?!(true|false|null)$)[a-z]\w*$/i.test(text) ? text : JSON.stringify(text);

/** The text of data/fields.yaml for a released portal. */
export function releasedFieldsFile({ operations = {}, responseField }: ReleasedLinks = {}): string {
  const blocks = categories.map(([id, label, keywords, ...names]) => {
    const operation = operations[id];
    // W-2 and 1099 forms share one schema.
    const entryOf = (name: string): string =>
      id === 'taxes' ? `{ name: ${name}, property: ${name.split('.')[1]} }` : name;
    return [
      `  - id: ${id}`,
      `    label: ${label}`,
      keywords && `    keywords: ${keywords}`,
      operation && `    operation: ${scalar(operation)}`,
      operation && responseField && `    within: ${scalar(responseField)}`,
      '    fields:',
      ...namesIn(names).map((name) => `      - ${entryOf(name)}`),
    ]
      .filter(Boolean)
      .join('\n');
  });
  return `# What the coverage explorer compares. A field's full name is its category's id, a dot and its name.
noun: provider
fullPlural: payroll providers
recordKey: userLinkVerify

capabilities:
  - { id: userlink.directDeposit, label: Direct deposit }
  - { id: userlink.payrollData, label: Payroll data, impliedByFields: true }

categories:
${blocks.join('\n\n')}
`;
}

/**
 * A released JSON list with `false` written out for each flag that it left out, which meant no and
 * now means not known. A provider without any flag had no data, and still has none.
 *
 * Call it only on a released portal's list. Text that needs no change comes back as it is, and so
 * does text that is no JSON list.
 */
export function migrateProviderList(text: string): string {
  let list: unknown;
  try {
    list = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return text;
  }
  if (!Array.isArray(list)) return text;
  const paths = categories.flatMap(([id, , , ...names]) =>
    namesIn(names).map((name) => [id, ...name.split('.')]),
  );
  let hasChanged = false;
  for (const record of list) {
    const flags: Tree<boolean> | undefined = record?.coverage?.userLinkVerify;
    const missing = paths.filter(
      (keys) =>
        keys.reduce((node: unknown, key) => (node as Tree<boolean>)?.[key], flags) === undefined,
    );
    if (!flags || missing.length === paths.length) continue;
    missing.forEach((keys) => setPath(flags, keys, false));
    hasChanged ||= missing.length > 0;
  }
  return hasChanged ? `${JSON.stringify(list, null, 2)}\n` : text;
}
