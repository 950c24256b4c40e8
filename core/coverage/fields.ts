/** The fields of an object, as dotted names. */
const within = (parent: string, names: string): string[] =>
  names.split(' ').map((name) => `${parent}.${name}`);

const definitions = {
  income: {
    label: 'Income',
    names: [
      'income incomeType annualIncome hourlyIncome netHourlyRate payCycle nextExpectedPayDate',
      'currentPayPeriodStart currentPayPeriodEnd unpaidHoursInPayPeriod',
    ],
  },
  statements: {
    label: 'Statements',
    names: [
      ...within('deductions', 'category label rawLabel amount ytdAmount'),
      ...within('earnings', 'category rawLabel amount ytdAmount hours rate'),
      ...within('netAmountAdjustments', 'label amount'),
      ...within('reimbursements', 'label amount ytdAmount'),
      ...within('employerContributions', 'label amount ytdAmount type'),
      'date payPeriodStartDate payPeriodEndDate grossAmount netAmount ytdGrossAmount ytdNetAmount',
      'paymentMethod hours paystub',
    ],
  },
  accounts: {
    label: 'Deposit Accounts',
    names: ['routingNumber accountNumber type bankName distributionType distributionAmount'],
  },
  employment: {
    label: 'Employment',
    names: [
      'employeeType employmentStatus jobTitle startDate minimumMonthsOfEmployment weeklyHours',
      'employer.name',
      ...within('employer.address', 'line1 line2 city state postalCode country'),
    ],
  },
  taxes: {
    label: 'Taxes',
    names: [
      ...within('w2', 'year totalWages form parsedData'),
      ...within('1099', 'year totalWages form'),
    ],
  },
  identity: {
    label: 'Identity',
    names: ['firstName lastName dateOfBirth email phone ssn address city state postalCode'],
  },
  timesheets: { label: 'Timesheets', names: ['type duration date clockedIn clockedOut'] },
};

export type CategoryId = keyof typeof definitions;

export interface Field {
  /** As in a CSV header and a URL: `statements.earnings.rate`. */
  id: string;
  category: CategoryId;
  /** Within its category: `earnings.rate`. */
  name: string;
  /** Its place in `fields`, and so among a provider's packed flags. */
  index: number;
}

const categoryIds = Object.keys(definitions) as CategoryId[];

export const fields: Field[] = categoryIds
  .flatMap((category) =>
    definitions[category].names
      .flatMap((names) => names.split(' '))
      .map((name) => ({ id: `${category}.${name}`, category, name })),
  )
  .map((field, index) => ({ ...field, index }));

export const categories = categoryIds.map((id) => ({
  id,
  label: definitions[id].label,
  fields: fields.filter((field) => field.category === id),
}));
