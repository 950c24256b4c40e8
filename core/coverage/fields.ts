export interface Field {
  /** As in a CSV header and a URL: `statements.earnings.rate`. */
  id: string;
  category: string;
  /** Within its category: `earnings.rate`. */
  name: string;
  /** Its place among all fields, and so among a provider's packed flags. */
  index: number;
  label?: string;
  /** The ids that it had before, which shared links and old sheets still use. */
  formerly?: string[];
}

export interface Category {
  id: string;
  label: string;
  /** What else people call it. */
  keywords?: string;
  formerly?: string[];
}

export interface Capability {
  /** Its path under a record's `capabilities`. */
  id: string;
  label: string;
  /** Where a record is silent, it holds if any field is supported. */
  impliedByFields?: boolean;
}

/** What a list is about, as the owner's fields file says. */
export interface Catalog {
  /** That file, relative to the project root. */
  file: string;
  noun: string;
  plural: string;
  /** The plural where it must stand by itself: "payroll providers". */
  fullPlural: string;
  /** The key under a record's `coverage` that holds its flags. */
  recordKey: string;
  categories: Category[];
  fields: Field[];
  capabilities: Capability[];
}

export const namesOf = ({ id, formerly = [] }: { id: string; formerly?: string[] }): string[] => [
  id,
  ...formerly,
];

/** The categories that have any of these fields, each with its own. */
export function byCategory(
  { categories }: Catalog,
  fields: Field[],
): (Category & { fields: Field[] })[] {
  return categories
    .map((category) => ({
      ...category,
      fields: fields.filter((field) => field.category === category.id),
    }))
    .filter((category) => category.fields.length > 0);
}
