import { isObject, objectsIn, type JsonObject } from '../../contract/json';
import { findTarget } from '../../contract/resolve';
import { methods, type OpenApiDocument } from '../../contract/types';
import { kindOfChild, refOf, type Visit } from '../walk';

/** The objects that are marked `x-internal`, and those that mean nothing without them. */
export function findInternal(document: OpenApiDocument, visits: Visit[]): Set<unknown> {
  const everything = [...objectsIn(document)];
  const data = objectsIn(visits.flatMap(exampleData));
  const internal = new Set<unknown>(
    everything.filter((node) => node['x-internal'] === true && !data.has(node)),
  );
  const references = everything.filter((node) => refOf(node) && !data.has(node));
  const areAllInternal = (list: unknown[]): boolean =>
    list.length > 0 && list.every((one) => internal.has(one));
  const tagNamed = (name: unknown): unknown => document.tags?.find((tag) => tag.name === name);
  const operations = visits.filter(({ kind }) => kind.name === 'Operation').map(({ node }) => node);

  function isLeftEmpty({ node, kind }: Visit): boolean {
    switch (kind.name) {
      case 'Tag':
        return internal.has(tagNamed(node.parent));
      case 'Operation':
        return areAllInternal([node.tags ?? []].flat().map(tagNamed));
      case 'PathItem':
        return areAllInternal(operationsOf(node));
      case 'Callback':
      case 'AllOf':
      case 'OneOf':
      case 'AnyOf':
        return areAllInternal(Object.values(node));
      case 'Schema':
        return [node.items, node.allOf, node.oneOf, node.anyOf].some((one) => internal.has(one));
      case 'SecurityRequirement':
        return Object.keys(node).some((name) =>
          internal.has(document.components?.securitySchemes?.[name]),
        );
      case 'Link':
        return internal.has(
          typeof node.operationRef === 'string'
            ? findTarget(document, node.operationRef)
            : operations.find(({ operationId }) => operationId && operationId === node.operationId),
        );
      case 'Parameter':
      case 'Header':
        return internal.has(node.schema);
      default:
        return false;
    }
  }

  for (let known = 0; known < internal.size;) {
    known = internal.size;
    for (const node of references) {
      if (internal.has(findTarget(document, String(node.$ref)))) internal.add(node);
    }
    for (const visit of visits.filter(isLeftEmpty)) {
      internal.add(visit.node);
    }
    for (const { node, kind } of visits) {
      if (kind.name === 'PathItem' && internal.has(node))
        operationsOf(node).forEach((operation) => internal.add(operation));
    }
  }
  return internal;
}

function operationsOf(item: JsonObject): unknown[] {
  const others = Object.values(item.additionalOperations ?? {});
  return [...methods.map((method) => item[method]), ...others].filter(isObject);
}

/** In an example, `x-internal` and `$ref` are only data. */
function exampleData(visit: Visit): unknown[] {
  return ['example', 'examples', 'value', 'dataValue', 'default', 'const', 'enum']
    .filter((key) => !kindOfChild(visit, key)?.name)
    .map((key) => visit.node[key]);
}
