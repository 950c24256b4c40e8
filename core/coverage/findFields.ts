import { byCategory, namesOf, type Catalog, type Field } from './fields';

const squash = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N} ]/gu, '');

/**
 * The fields that hold every word of a query, whatever its punctuation or plurals. Those whose own
 * name holds the words come before those that only their category matches.
 */
export function findFields(query: string, catalog: Catalog): { label: string; found: Field[] }[] {
  const words = squash(query)
    .split(' ')
    .map((word) => word.replace(/(?<=...)s$/, ''));
  const held = (text: string): number => words.filter((word) => squash(text).includes(word)).length;
  const score = (field?: Field): number => (field ? held(`${field.name} ${field.label ?? ''}`) : 0);
  return byCategory(catalog, catalog.fields)
    .map(({ label, keywords, fields }) => ({
      label,
      found: fields
        .filter(
          (one) => held([label, keywords, one.label, ...namesOf(one)].join(' ')) === words.length,
        )
        .sort((a, b) => score(b) - score(a)),
    }))
    .filter(({ found }) => found.length > 0)
    .sort((a, b) => score(b.found[0]) - score(a.found[0]));
}
