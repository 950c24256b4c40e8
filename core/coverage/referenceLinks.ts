import type { CategoryId, Field } from './fields';

/** The operation that returns each category. A category that is left out gets no links. */
const operations: Partial<Record<CategoryId, string>> = {
  income: 'data__get-income',
  statements: 'data__get-statements',
  accounts: 'data__get-deposit-accounts',
  employment: 'data__get-employment',
  taxes: 'data__get-taxes',
  identity: 'data__get-identity',
  timesheets: 'data__get-timesheets',
};

export function referencePath({ category, name }: Field): string | undefined {
  const operation = operations[category];
  // W-2 and 1099 forms share one schema.
  const property = category === 'taxes' ? name.replace(/^\w+\./, '') : name;
  return operation && `/reference/api#${operation}--response-data-${property.replaceAll('.', '-')}`;
}
