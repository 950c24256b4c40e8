import type { CategoryId, Field } from './fields';

/** The operation that returns each category. A category that is left out gets no links. */
const operations: Partial<Record<CategoryId, string>> = {};

export function referencePath({ category, name }: Field): string | undefined {
  const operation = operations[category];
  // W-2 and 1099 forms share one schema.
  const property = category === 'taxes' ? name.replace(/^\w+\./, '') : name;
  return operation && `/reference/api#${operation}--response-data-${property.replaceAll('.', '-')}`;
}
