import { stringifyJson } from '../../contract/json';
import type { Schema } from '../../contract/types';
import { every } from '../collectParts';
import { longestExample, rangeOf, take, type Branch, type Inside } from './draft';

/** Arrays for a branch: one with an item to show, then shorter, longer and different ones. */
export function* arraysFor({ parts }: Branch, inside: Inside): Generator<unknown[]> {
  const [fewest, most] = rangeOf(parts, 'Items');
  const isUnique = every(parts, 'uniqueItems').includes(true);
  const places = Math.max(0, ...every(parts, 'prefixItems').map(({ length }) => length));
  const schemasAt = (index: number): Schema[] => {
    const own = parts.all.flatMap<Schema>((part) => part.prefixItems?.[index] ?? part.items ?? []);
    return own.length > 0 ? own : every(parts, 'unevaluatedItems');
  };
  const wanted = parts.all
    .filter((part) => part.contains !== undefined)
    .map((part) => ({
      schema: part.contains as Schema,
      fewest: Number(part.minContains ?? 1),
      most: Number(part.maxContains ?? Infinity),
    }));

  function build(length: number, variant = 0): unknown[] {
    const items: unknown[] = [];
    const used = new Set<string>();
    const found = wanted.map(() => 0);
    const lacks = (): boolean => wanted.some((one, at) => (found[at] ?? 0) < one.fewest);
    let size = 0;
    while ((items.length < length || lacks()) && items.length < most && size < longestExample) {
      const canRepeat = !isUnique && wanted.length === 0 && items.length > places;
      const [item] = canRepeat ? items.slice(-1) : choose(items.length, found, used, variant);
      const text = stringifyJson(item);
      wanted.forEach(({ schema }, at) => {
        found[at] = (found[at] ?? 0) + Number(inside.fits(item, [schema]));
      });
      items.push(item);
      if (isUnique) used.add(text);
      size += text.length + 1;
      if (items.length > length + places + 20 && lacks()) break;
    }
    return items;
  }

  function choose(index: number, found: number[], used: Set<string>, skip: number): unknown[] {
    const own = schemasAt(index);
    const needed = wanted
      .filter((one, at) => (found[at] ?? 0) < one.fewest)
      .map((one) => one.schema);
    const full = wanted.filter((one, at) => (found[at] ?? 0) >= one.most).map((one) => one.schema);
    const extras = [needed, ...(needed.length > 1 ? needed.map((one) => [one]) : []), []];
    for (const extra of needed.length > 0 ? extras : [[]]) {
      const schemas = [...own, ...extra, ...full.map((schema) => ({ not: schema }))];
      const unused: unknown[] = [];
      for (const item of take(inside.fitting(schemas), used.size + skip + 1)) {
        if (!used.has(stringifyJson(item))) unused.push(item);
        if (unused.length > skip) break;
      }
      if (unused.length > 0) return unused.slice(-1);
    }
    return [inside.best(own)];
  }

  const showsItem = !inside.isLean && schemasAt(0).length > 0 && !inside.isRepeat(schemasAt(0));
  const usual = Math.max(fewest, places, Number(showsItem));
  for (const length of new Set([usual, fewest, usual + 1, usual + 2, usual + 3]))
    if (length <= most || length === usual) yield build(length);
  for (let variant = 1; variant < 8; variant++) yield build(Math.max(usual, 1), variant);
}
