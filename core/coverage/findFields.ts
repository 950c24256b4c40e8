import { categories, type CategoryId, type Field } from './fields';

/** What people call a category, besides its label. */
const otherNames: Partial<Record<CategoryId, string>> = {
  statements: 'paystub payslip paycheck',
  income: 'salary wage',
  accounts: 'direct bank',
  employment: 'job',
  timesheets: 'shift hours',
};

const squash = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N} ]/gu, '');

/** The fields that hold every word of a query, whatever its punctuation or plurals. */
export function findFields(query: string): { label: string; found: Field[] }[] {
  const words = squash(query)
    .split(' ')
    .map((word) => word.replace(/(?<=...)s$/, ''));
  return categories
    .map(({ id, label, fields }) => ({
      label,
      found: fields.filter((field) => {
        const text = squash(`${label} ${otherNames[id] ?? ''} ${field.id}`);
        return words.every((word) => text.includes(word));
      }),
    }))
    .filter(({ found }) => found.length > 0);
}
