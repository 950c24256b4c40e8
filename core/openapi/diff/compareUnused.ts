import { objectsIn } from '../contract/json';
import { findTarget } from '../contract/resolve';
import type { Contract, Schema } from '../contract/types';
import { code, type Finding } from './difference';
import type { SchemaComparer } from './schema/SchemaComparer';

/**
 * Compares the schemas that no operation or event uses, such as an SDK's. Nothing says which way
 * they travel, so what would break either way is a change to review. Call it after the entries.
 */
export function compareUnused(schemas: SchemaComparer): Finding[] {
  const newAll = namedIn(schemas.after);
  return unusedIn(schemas).flatMap(([name, old]): Finding[] => {
    if (!newAll.has(name))
      return [
        {
          text: `The schema ${code(name)}, which no operation uses, was removed.`,
          verdict: 'review',
        },
      ];
    const place = { name: code(name), part: name };
    return [
      ...schemas.compare(old, newAll.get(name), { ...place, flow: 'sent', hidden: 'readOnly' }),
      ...schemas.compare(old, newAll.get(name), {
        ...place,
        flow: 'received',
        hidden: 'writeOnly',
      }),
    ].map(({ text, removed, verdict, schema = name }) => ({
      text,
      removed,
      schema,
      verdict: verdict === 'compatible' ? verdict : 'review',
    }));
  });
}

const namedIn = ({ document }: Contract): Map<string, Schema> =>
  new Map(Object.entries(document.components?.schemas ?? {}));

function unusedIn(schemas: SchemaComparer): [string, Schema][] {
  const { document } = schemas.before;
  const used = new Set<unknown>([document.paths, document.webhooks, document['x-webhooks']]);
  for (const root of used) {
    for (const { $ref } of objectsIn(root)) {
      if (typeof $ref === 'string') used.add(findTarget(document, $ref));
    }
  }
  return [...namedIn(schemas.before)].filter(([, one]) => !used.has(one) && !schemas.hasMet(one));
}
