import { exactNumber, isNumeric } from '../openapi/contract/json';
import { valueIn, type Carried } from './carry';
import type { Draft } from './draft';
import type { Runnable } from './runnable';

/**
 * By resource, the last record that the reader made: its own id and those of the parents under
 * which it was made, each by its resource.
 */
export type MadeIds = Record<string, Record<string, string> | undefined>;

/** `header` is the simulator's word on what this request made: `resource/id`. */
export function withMade(made: MadeIds, runnable: Runnable, draft: Draft, header: string): MadeIds {
  const cut = header.lastIndexOf('/');
  const resource = header.slice(0, cut);
  const parents = (runnable.ids ?? [])
    .filter((place) => place.in === 'path')
    .map((place) => [place.resource, String(valueIn(runnable, draft, place))]);
  const id = decodeURIComponent(header.slice(cut + 1));
  return { ...made, [resource]: { ...Object.fromEntries(parents), [resource]: id } };
}

/** The reader's ids for the places where a sample sends one. */
export function idsInto(runnable: Runnable, made: MadeIds): Carried[] {
  const { ids = [], entry } = runnable;
  // A record is found only under its own parents, so the last id of a path decides them all.
  const positionOf = ({ name }: { name: string }): number => entry.name.indexOf(`{${name}}`);
  const path = ids.filter((place) => place.in === 'path');
  const last = path.toSorted((a, b) => positionOf(a) - positionOf(b)).at(-1);
  return ids.flatMap((place) => {
    const example = valueIn(runnable, {}, place);
    if (typeof example === 'object' || example === undefined) return [];
    const id = made[(place.in === 'path' && last ? last : place).resource]?.[place.resource];
    return [{ ...place, example, value: idFor(example, id) }];
  });
}

/** An id with the type of the example whose place it takes. */
export function idFor(example: unknown, id?: string): unknown {
  return id !== undefined && isNumeric(example) && /^\d+$/.test(id) ? exactNumber(id) : id;
}
