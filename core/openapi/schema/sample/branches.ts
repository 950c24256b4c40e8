import type { Contract, Schema, SchemaObject } from '../../contract/types';
import { collectParts, every, isNull, type Parts } from '../collectParts';
import { valuesChoosing } from '../discriminator';
import { subtypesOf } from '../listChoices';
import type { Branch } from './draft';

interface Option {
  schemas: Schema[];
  rivals: Schema[];
}

/** Each way to make the choices in some schemas, first options first. */
export function* branchesOf(
  contract: Contract,
  schemas: Schema[],
  rivals: Schema[] = [],
  made: ReadonlySet<unknown> = new Set(),
): Generator<Branch> {
  const parts = collectParts(contract, schemas);
  const open = parts.all
    .flatMap((part) => choicesIn(contract, part, parts))
    .find(([identity]) => !made.has(identity));
  if (!open) {
    yield { parts, rivals: [...rivals, ...every(parts, 'not')], tags: tagsOf(contract, parts) };
    return;
  }
  const [identity, options] = open;
  for (const option of options) {
    yield* branchesOf(
      contract,
      [...schemas, ...option.schemas],
      [...rivals, ...option.rivals],
      new Set(made).add(identity),
    );
  }
}

function choicesIn(
  contract: Contract,
  part: SchemaObject,
  parts: Parts,
): [identity: unknown, options: Option[]][] {
  const choices: [unknown, Option[]][] = [];
  const isTaken = (option: Schema): boolean => {
    const own = collectParts(contract, [option]).all.filter((one) => !one.$ref);
    return own.length > 0 && own.every((one) => parts.all.includes(one));
  };
  const addAlternatives = (identity: unknown, all: Schema[], isExclusive: boolean): void => {
    // A subtype has made its parent's choice. Null shows the least, so it comes last.
    const rank = (option: Schema): number => (isTaken(option) ? 0 : isNull(option) ? 2 : 1);
    const options = all
      .map((schema, index) => ({ schema, index, rank: rank(schema) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ schema, index }) => ({
        schemas: [schema],
        rivals: isExclusive ? all.toSpliced(index, 1) : [],
      }));
    if (options.length > 0) choices.push([identity, options]);
  };

  if (part.oneOf) addAlternatives(part.oneOf, part.oneOf, !part.discriminator);
  if (part.anyOf) addAlternatives(part.anyOf, part.anyOf, false);
  if (part.discriminator && !part.oneOf && !part.anyOf)
    addAlternatives(part.discriminator, [...subtypesOf(contract, part), true], false);
  if (part.if !== undefined) {
    const met = { schemas: [part.if, part.then ?? true], rivals: [] };
    choices.push([part, [met, { schemas: [part.else ?? true], rivals: [part.if] }]]);
  }
  for (const [name, schema] of Object.entries(part.dependentSchemas ?? {})) {
    const options = [[{ required: [name] }, schema], [{ properties: { [name]: false } }], []];
    choices.push([schema, options.map((schemas) => ({ schemas, rivals: [] }))]);
  }
  return choices;
}

function tagsOf(contract: Contract, parts: Parts): Map<string, string> {
  const tags = parts.all.flatMap((part): [string, string][] => {
    if (!part.discriminator) return [];
    // The schema that lists the options is none of them.
    const all = part.oneOf || part.anyOf ? parts.all.filter((one) => one !== part) : parts.all;
    const [value] = valuesChoosing(contract, part.discriminator, { all });
    return value === undefined ? [] : [[part.discriminator.propertyName, value]];
  });
  return new Map(tags);
}
