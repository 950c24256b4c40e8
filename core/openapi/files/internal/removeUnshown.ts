import { isObject, objectsIn } from '../../contract/json';
import type { OpenApiDocument } from '../../contract/types';
import { kindOfChild, refOf, removeFrom, walk, type Visit } from '../walk';
import { operationsOf } from './findInternal';
import { listUsedTags } from './listUsed';
import { stillPublic } from './markers';
import { originKey } from './narrowContract';
import { removeParts, type Removal } from './removeParts';

/** The extensions whose values stand on the pages. */
const shownExtensions = [
  'x-badges',
  'x-code-samples',
  'x-codeSamples',
  'x-displayName',
  'x-enumAdvice',
  'x-enumDescriptions',
  'x-environment',
  'x-instead',
  'x-linkBase',
  'x-object',
  'x-olderVersions',
  'x-scopes',
  'x-stages',
  'x-sunset',
  'x-tagGroups',
  'x-webhooks',
];

/** These steer the build and the simulator, and are in no download. */
export const workingExtensions = ['x-enumCauses', 'x-host', 'x-simulator', originKey, stillPublic];

/** Removes what no page shows: other extensions than these, comments, and parts that nothing uses. */
export function removeUnshown(
  document: OpenApiDocument,
  namedExtensions: string[],
  keep?: Removal['keep'],
): void {
  const kept = new Set([...shownExtensions, ...namedExtensions].map((key) => key.toLowerCase()));
  function isUnshown(visit: Visit, key: string): boolean {
    if (kept.has(key.toLowerCase()) || (key === '$ref' && refOf(visit.node))) return false;
    // Loading writes such a comment itself, for the diff.
    if (key === '$comment' && visit.kind.name === 'Schema')
      return !String(visit.node[key]).startsWith('Undefined: ');
    // Under a key that the specification declares, anything may stand, as in an example.
    if (Object.hasOwn(visit.kind.properties, key)) return key.startsWith('x-');
    return kindOfChild(visit, key) === undefined && !Array.isArray(visit.node);
  }
  const isEmptyPath = ({ node, kind }: Visit): boolean =>
    kind.name === 'PathItem' && !refOf(node) && operationsOf(node).length === 0;

  const visits = [...walk(document)];
  const described = new Set<unknown>(visits.map(({ node }) => node));
  const hidden: unknown[] = visits.filter(isEmptyPath).map(({ node }) => node);
  // Where a contract has both lists of events, the pages show the standard one.
  if (document.webhooks) hidden.push(...Object.values(document['x-webhooks'] ?? {}));
  for (const visit of visits) {
    removeFrom(visit.node, (value, key) => {
      if (!isUnshown(visit, key)) return false;
      if (kindOfChild(visit, key)) return true;
      // A $ref may lead into an extension, and what it leads to is shown.
      const lends = [...objectsIn(value)].some((one) => described.has(one));
      if (lends && !described.has(value)) hidden.push(value);
      return !lends;
    });
    const { enum: allowed, 'x-enumDescriptions': meanings, 'x-enumAdvice': advice } = visit.node;
    if (!Array.isArray(allowed)) continue;
    const values = new Set(allowed.map(String));
    for (const notes of [meanings, advice].filter(isObject))
      removeFrom(notes, (_note, value) => !values.has(value));
  }
  const used = listUsedTags(document, visits);
  const unused = (document.tags ?? []).filter(({ name }) => !used.has(name));
  removeParts(document, { visits, hidden: [...hidden, ...unused], keep });
}
