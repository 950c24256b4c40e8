import { InputError } from '../../../problems/InputError';
import { objectsIn, type JsonObject } from '../../contract/json';
import { findTarget } from '../../contract/resolve';
import type { LoadedContract } from '../../contract/types';
import { walk } from '../walk';
import { findMarked } from './findInternal';
import { markerOf } from './markers';
import { namesOfPart } from './namesOfPart';
import { removeParts } from './removeParts';

/** Removes whatever carries a marker, and returns the names that only such parts had. */
export function removeInternal({
  document,
  locate,
}: Pick<LoadedContract, 'document' | 'locate'>): Set<string> {
  if (![...objectsIn(document)].some(markerOf)) return new Set();
  for (const path of [[], ['info']]) {
    const marker = markerOf(findTarget(document, ['#', ...path].join('/')) as JsonObject);
    if (!marker) continue;
    throw new InputError(
      `${locate([...path, marker])}: ${marker} hides the whole contract, which leaves nothing to show. Remove it, in the file or with an overlay.`,
    );
  }
  const visits = [...walk(document)];
  const hidden = findMarked(document, visits);
  if (hidden.length === 0) return new Set();

  const named = visits.map((visit) => ({ node: visit.node, names: namesOfPart(visit, document) }));
  const internal = removeParts(document, { visits, hidden });

  const gone = new Set(named.flatMap(({ node, names }) => (internal.has(node) ? names : [])));
  const left = objectsIn(document);
  for (const { node, names } of named) if (left.has(node)) names.forEach((one) => gone.delete(one));
  return gone;
}
