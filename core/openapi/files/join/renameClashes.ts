import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject } from '../../contract/json';
import { findTarget, pathOfRef, refOfMapping } from '../../contract/resolve';
import type { OpenApiDocument, SchemaObject } from '../../contract/types';
import { listReachable, nodesOfKind } from '../internal/listUsed';
import { refOf, walk } from '../walk';

export type Groups = Record<string, JsonObject>;

/** A component keeps its name unless `into` has another of that name, or it leads to such a one. */
export function renameClashes(
  from: OpenApiDocument,
  into: OpenApiDocument,
  prefix: string,
): Map<string, string> {
  const [theirs, ours] = [from.components ?? {}, into.components ?? {}] as [Groups, Groups];
  const twins = Object.entries(theirs).flatMap(([kind, group]) =>
    Object.entries(isObject(group) ? group : {})
      .filter(([name]) => ours[kind]?.[name] !== undefined)
      .map(([name, part]) => ({ kind, name, part })),
  );
  const differing = twins.filter(
    ({ kind, name, part }) => !isDeepStrictEqual(part, ours[kind]?.[name]),
  );
  const clashing = twins.filter(({ part }) => {
    const reached = differing.length > 0 ? listReachable(from, [part]) : undefined;
    return differing.some((one) => reached?.has(one.part));
  });
  const names = new Map(clashing.map(({ kind, name }) => [`${kind}/${name}`, `${prefix}.${name}`]));

  function relink(ref: string): string {
    const [root, kind, name] = pathOfRef(ref) ?? [];
    const next = root === 'components' && names.get(`${kind}/${name}`);
    return next ? ref.split('/').with(3, next).join('/') : ref;
  }
  const visits = [...walk(from)];
  for (const schema of nodesOfKind(visits, 'Schema')) relinkDiscriminator(schema, from, relink);
  for (const { node, kind } of visits) {
    if (typeof node.$ref === 'string') node.$ref = relink(node.$ref);
    if (kind.name !== 'SecurityRequirement') continue;
    for (const [name, scopes] of Object.entries(node)) {
      Reflect.deleteProperty(node, name);
      node[names.get(`securitySchemes/${name}`) ?? name] = scopes;
    }
  }
  for (const { kind, name, part } of clashing) {
    const group = theirs[kind] ?? {};
    Reflect.deleteProperty(group, name);
    group[`${prefix}.${name}`] = part;
  }
  return new Map(clashing.map(({ kind, name }) => [`components/${kind}/${prefix}.${name}`, name]));
}

/** Without a mapping, a schema's name is the value that picks it, and that value must not change. */
function relinkDiscriminator(
  schema: JsonObject,
  document: OpenApiDocument,
  relink: (ref: string) => string,
): void {
  const { discriminator } = schema as SchemaObject;
  if (!discriminator) return;
  const mapping = { ...discriminator.mapping };
  const mapped = new Set(Object.values(mapping).map(refOfMapping));
  const isBase = (base: unknown): boolean => findTarget(document, refOf(base) ?? '#') === schema;
  const subtypes = Object.entries(document.components?.schemas ?? {})
    .filter(([, one]) => typeof one === 'object' && one.allOf?.some(isBase))
    .map(([name]) => ({ $ref: refOfMapping(name) }));
  const options = schema.oneOf ?? schema.anyOf ?? subtypes;
  for (const ref of [options].flat().flatMap((option) => refOf(option) ?? [])) {
    if (!mapped.has(ref) && relink(ref) !== ref) mapping[ref.replace(/.*\//, '')] = ref;
  }
  const moved = (target: string): string =>
    relink(refOfMapping(target)) === refOfMapping(target) ? target : relink(refOfMapping(target));
  for (const [value, target] of Object.entries(mapping))
    (discriminator.mapping ??= {})[value] = moved(target);
  if (discriminator.defaultMapping)
    discriminator.defaultMapping = moved(discriminator.defaultMapping);
}
