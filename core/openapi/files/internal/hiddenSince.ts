import type { JsonObject } from '../../contract/json';
import type { Contract, LoadedContract } from '../../contract/types';
import { walk, type Visit } from '../walk';
import { stillPublic } from './markers';
import { namesOfPart } from './namesOfPart';
import { withoutParts } from './narrowContract';

/** The outermost parts of an older contract that have a hidden name, and no leave to stay. */
function findHiddenSince(document: object, visits: Visit[], hidden: Set<string>): Visit[] {
  const settled = new Set<unknown>();
  const isSettled = ({ path }: Visit): boolean => {
    let node: unknown = document;
    return path.some((key) => {
      node = (node as JsonObject | undefined)?.[key];
      return settled.has(node) || (node as JsonObject | undefined)?.[stillPublic] === true;
    });
  };
  return visits.filter(
    (visit) =>
      namesOfPart(visit, document).some((name) => hidden.has(name)) &&
      !isSettled(visit) &&
      settled.add(visit.node),
  );
}

/** A question to the owner for each part of a frozen contract that the current one hides. */
export function askOfHiddenSince(frozen: LoadedContract, hidden: Set<string>): string[] {
  if (hidden.size === 0) return [];
  return findHiddenSince(frozen.document, [...walk(frozen.document)], hidden).map(
    ({ path }) =>
      `${frozen.locate(path)}: The current contract hides this, but this frozen version would publish it. Add "x-internal: true" here to hide it too, or "${stillPublic}: true" to keep it.`,
  );
}

export function withoutHiddenSince<Old extends Contract>(old: Old, hidden: Set<string>): Old {
  if (hidden.size === 0) return old;
  return withoutParts(old, ({ document }, visits) => ({
    hidden: findHiddenSince(document, visits, hidden).map(({ node }) => node),
  }));
}
