import { isObject, objectsIn, type JsonObject } from '../../contract/json';
import { findTarget } from '../../contract/resolve';
import { methods, type OpenApiDocument } from '../../contract/types';
import { kindOfChild, refOf, type Visit } from '../walk';
import { nodesOfKind } from './listUsed';
import { markerOf } from './markers';
import { familyOf, fieldsOf, partsOf } from './sameValue';

/** The objects that carry a marker. */
export function findMarked(document: OpenApiDocument, visits: Visit[]): JsonObject[] {
  const suspects = [...objectsIn(document)].filter(markerOf);
  if (suspects.length === 0) return [];
  const data = objectsIn(visits.flatMap(exampleData));
  const described = new Set(
    visits
      .filter(({ kind }) => kind.extensionsPrefix || !kind.additionalProperties)
      .map(({ node }) => node),
  );
  // In a map of names, X-Internal may be a header or a field.
  return suspects.filter(
    (node) => !data.has(node) && (described.has(node) || node[markerOf(node) ?? ''] === true),
  );
}

/** These objects, and those that mean nothing without them. */
export function findInternal(
  document: OpenApiDocument,
  visits: Visit[],
  marked: unknown[],
): Set<unknown> {
  const internal = new Set<unknown>(marked);
  const targets = visits.flatMap(({ node }) => {
    const ref = refOf(node);
    return ref ? [{ node, target: findTarget(document, ref) }] : [];
  });
  const tags = new Map<unknown, unknown>(document.tags?.map((tag) => [tag.name, tag]));
  const operations = new Map(
    nodesOfKind(visits, 'Operation').map((node) => [node.operationId, node]),
  );
  const extending = nodesOfKind(visits, 'Schema').filter(
    (node) => node.allOf ?? (node.$ref && node.properties),
  );

  const isInternal = (node: unknown): boolean => internal.has(node);
  const areAllInternal = (list: unknown[]): boolean => list.length > 0 && list.every(isInternal);
  const hasFields = (schema: unknown): boolean => fieldsOf(partsOf(document, [schema])).length > 0;

  /** A hidden base takes only its own fields along, if both it and the rest have some. */
  function hasLostItsBase(schema: JsonObject): boolean {
    const bases = [schema.allOf ?? []].flat();
    const hidden = bases.filter(isInternal);
    const rest = { ...schema, allOf: bases.filter((base) => !isInternal(base)) };
    return hidden.length > 0 && ![...hidden, rest].every(hasFields);
  }

  function isLeftEmpty({ node, kind }: Visit): boolean {
    switch (kind.name) {
      case 'Tag':
        return isInternal(tags.get(node.parent));
      case 'Operation':
        return areAllInternal([node.tags ?? []].flat().map((name) => tags.get(name)));
      case 'PathItem':
        return areAllInternal(operationsOf(node));
      case 'Callback':
        return areAllInternal(Object.values(node));
      case 'AllOf':
      case 'OneOf':
      case 'AnyOf':
        return areAllInternal(
          Object.values(node).filter((one) => !isObject(one) || one.type !== 'null'),
        );
      case 'Schema':
        return [node.items, node.oneOf, node.anyOf].some(isInternal) || hasLostItsBase(node);
      case 'SecurityRequirement':
        return Object.keys(node).some((name) =>
          isInternal(document.components?.securitySchemes?.[name]),
        );
      case 'Link':
        return isInternal(
          typeof node.operationRef === 'string'
            ? findTarget(document, node.operationRef)
            : node.operationId && operations.get(node.operationId),
        );
      case 'Parameter':
      case 'Header':
        return [node, ...Object.values(node.content ?? {})].some((one) => isInternal(one.schema));
      default:
        return false;
    }
  }

  function dependentsOf({ node, kind }: Visit): unknown[] {
    if (kind.name === 'PathItem') return operationsOf(node);
    return kind.name === 'TagGroup' ? [node.tags].flat().map((name) => tags.get(name)) : [];
  }

  /** A field that is hidden in one part of an object must not show through another. */
  function restatedFields(schema: JsonObject): unknown[] {
    const fields = fieldsOf(familyOf(document, schema));
    const names = new Set(fields.filter(([, field]) => isInternal(field)).map(([name]) => name));
    return fields.filter(([name]) => names.has(name)).map(([, field]) => field);
  }

  const add = (node: unknown): unknown => isObject(node) && internal.add(node);
  for (let known = 0; known < internal.size;) {
    known = internal.size;
    for (const { node, target } of targets) if (isInternal(target)) internal.add(node);
    for (const visit of visits) {
      if (isInternal(visit.node)) dependentsOf(visit).forEach(add);
      else if (isLeftEmpty(visit)) internal.add(visit.node);
    }
    extending.flatMap(restatedFields).forEach(add);
  }
  return internal;
}

export function operationsOf(item: JsonObject): unknown[] {
  const others = Object.values(item.additionalOperations ?? {});
  return [...methods.map((method) => item[method]), ...others].filter(isObject);
}

const dataKeys = [
  'example',
  'examples',
  'value',
  'dataValue',
  'default',
  'const',
  'enum',
  'requestBody',
];

/** The values that an object states. In them, a marker and a $ref are only data. */
export function exampleData(visit: Visit): unknown[] {
  return dataKeys
    .filter((key) => key in visit.node && !kindOfChild(visit, key)?.name)
    .map((key) => visit.node[key]);
}
