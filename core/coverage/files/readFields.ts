import path from 'node:path';
import { getLineColLocation, Location, Source } from '@redocly/openapi-core';
import * as z from 'zod';
import { readText } from '../../files/readText';
import { isFile } from '../../files/tree';
import { readYaml } from '../../openapi/files/yaml';
import { InputError } from '../../problems/InputError';
import { columnsOf } from '../csvColumns';
import { namesOf, type Catalog, type Field } from '../fields';
import { foldHeader } from '../list/csvHeader';
import { mostSteps } from '../list/recordPaths';
import { object } from '../list/recordSchema';
import { fieldsFileIn, mainFolder } from '../lists';

const mostFields = 2000;

// YAML reads a name such as 1099 as a number.
const text = z.preprocess(
  (given) => (typeof given === 'number' ? String(given) : given),
  z
    .string({ error: ({ input }) => (input === undefined ? 'is missing.' : 'must be text.') })
    .trim()
    .min(1, 'is empty.')
    .max(200, 'is longer than 200 characters.'),
);
const step = '[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*';
const name = (most: number, rule: string): z.ZodType<string> =>
  text.refine((given) => new RegExp(`^${step}(\\.${step}){0,${most - 1}}$`, 'u').test(given), rule);
const word = name(1, 'must be letters, digits, _ and -.');
const dotted = name(mostSteps - 2, 'must be letters, digits, _ and -, in steps joined by dots.');
const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, 'must be a list.');
const oneOrMore = (item: z.ZodType<string>): z.ZodType<string[]> =>
  z.preprocess((given) => [given].flat(), list(item));

const field = object({
  name: dotted,
  label: text.optional(),
  formerly: oneOrMore(dotted).optional(),
  operation: text.optional(),
  property: z.literal(false).or(text).optional(),
});

const schema = object({
  noun: text.default('provider'),
  plural: text.optional(),
  fullPlural: text.optional(),
  recordKey: word.default('fields'),
  capabilities: list(
    object({
      id: dotted,
      label: text,
      impliedByFields: z.boolean('must be true or false.').optional(),
    }),
  ).default([]),
  categories: list(
    object({
      id: word.refine(
        (id) => id.toLowerCase() !== 'all',
        'stands for every category. Choose another.',
      ),
      label: text.optional(),
      keywords: text.optional(),
      formerly: oneOrMore(word).optional(),
      operation: text.optional(),
      within: text.optional(),
      fields: list(
        z.preprocess((given) => (typeof given === 'object' ? given : { name: given }), field),
      ).min(1, 'must list a field.'),
    }),
  ).min(1, 'must list a category.'),
});

/** The property of an operation's answer that a field stands for. */
export interface FieldSource {
  operation: string;
  property: string[];
  /** The file and line that name each. */
  placeOfOperation: () => string;
  place: () => string;
}

export interface FieldsFile {
  catalog: Catalog;
  /** In the order of the catalog's fields. */
  sources: (FieldSource | undefined)[];
}

/** Reads and checks the fields file in a folder of the portal in `dir`. */
export function readFields(dir: string, folder = mainFolder): FieldsFile {
  const fieldsFile = fieldsFileIn(folder);
  const file = path.join(dir, fieldsFile);
  if (isFile(file)) return parseFields(readText(file), fieldsFile);
  throw new InputError(
    `${fieldsFile}: there is no such file. A provider list needs it to name its fields, such as:\n\ncategories:\n  - id: identity\n    fields: [firstName, lastName]`,
  );
}

export function parseFields(yaml: string, fieldsFile = fieldsFileIn(mainFolder)): FieldsFile {
  const root = new Location(new Source(fieldsFile, yaml), '#/');
  const placeOf = (keys: PropertyKey[]): string =>
    `${fieldsFile}:${getLineColLocation(root.child(keys.map(String))).start.line}`;
  const problems: string[] = [];
  const { data, error } = schema.safeParse(readYaml(yaml, fieldsFile, problems));
  for (const { path: keys, message } of error?.issues ?? []) {
    const key = keys.findLast((one) => typeof one === 'string') ?? 'the file';
    problems.push(`${placeOf(keys)}: ${key}: ${message}`);
  }
  if (!data) throw new InputError(problems.join('\n'));

  const all = data.categories.flatMap((category, at) =>
    category.fields.map((given, position) => ({
      category,
      given,
      keys: ['categories', at, 'fields', position],
    })),
  );
  if (all.length > mostFields) {
    throw new InputError(`${fieldsFile}: it has more than the limit of ${mostFields} fields.`);
  }
  const fields = all.map(({ category, given: { name, label, formerly = [] } }, index): Field => {
    const old = [...formerly, ...(category.formerly ?? []).map((id) => `${id}.${name}`)];
    const id = `${category.id}.${name}`;
    return { id, category: category.id, name, index, label, ...(old[0] && { formerly: old }) };
  });
  const { noun, plural = `${noun}s`, fullPlural = plural, recordKey, capabilities } = data;
  const categories = data.categories.map(({ id, label = id, keywords, formerly }) => {
    return { id, label, keywords, formerly };
  });
  const catalog = {
    file: fieldsFile,
    noun,
    plural,
    fullPlural,
    recordKey,
    categories,
    fields,
    capabilities,
  };

  const categoryIds = categories.map(({ id }) => id.toLowerCase());
  categoryIds.forEach((id, at) => {
    if (categoryIds.indexOf(id) === at) return;
    problems.push(`${placeOf(['categories', at])}: the category "${id}" is given twice.`);
  });
  for (const [{ index }, fault] of clashes(catalog)) {
    problems.push(`${placeOf(all[index]?.keys ?? [])}: ${fault}`);
  }
  if (problems.length > 0) throw new InputError(problems.join('\n'));

  const sources = all.map(({ category, given, keys }): FieldSource | undefined => {
    const { operation = category.operation, property = given.name } = given;
    if (!operation || property === false) return undefined;
    return {
      operation,
      property: [category.within ?? [], property].flat().join('.').split('.'),
      place: () => placeOf(keys),
      placeOfOperation: () =>
        placeOf([...(given.operation ? keys : keys.slice(0, 2)), 'operation']),
    };
  });
  return { catalog, sources };
}

/** The fields whose names a sheet, a link or a nested record could not tell from another's. */
function clashes(catalog: Catalog): [Field, string][] {
  const taken = new Set(columnsOf({ ...catalog, fields: [] }).map(({ id }) => foldHeader(id)));
  return catalog.fields.flatMap((one): [Field, string][] => {
    const faults = namesOf(one).flatMap((id) => {
      if (!id.includes('.')) return `"${id}" needs its category, as in "${one.category}.${id}".`;
      return taken.size < taken.add(foldHeader(id)).size ? [] : `"${id}" is given twice.`;
    });
    const inner = catalog.fields.find(({ id }) => id.startsWith(`${one.id}.`));
    if (inner) faults.push(`"${one.id}" cannot be a field and also hold "${inner.id}".`);
    return faults.map((fault) => [one, fault]);
  });
}
