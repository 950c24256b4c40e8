import { findTarget } from '../../contract/resolve';
import type { JsonObject } from '../../contract/json';
import { refOf, type Visit } from '../walk';

const lists = ['allOf', 'oneOf', 'anyOf', 'prefixItems', 'parameters', 'servers'];
const placed = ['Operation', 'Response', 'RequestBody', 'Header', 'Example', 'SecurityScheme'];

/** What the same part goes by in another version of its contract, even if it has moved. */
export function namesOfPart({ node, kind, path }: Visit, document: object): string[] {
  const place = (): string =>
    path
      .filter(
        (key, at) => key !== 'allOf' && !(lists.includes(path[at - 1] ?? '') && /^\d+$/.test(key)),
      )
      .join('/');
  switch (kind.name) {
    case 'Operation':
      return [place(), ...(node.operationId ? [`operation ${node.operationId}`] : [])];
    case 'Parameter': {
      const ref = refOf(node);
      const { name, in: where } = (ref ? findTarget(document, ref) : node) as JsonObject;
      return [`${place()} ${where} ${name}`, `parameter ${name}`];
    }
    case 'Server':
      return [`server ${node.url}`];
    case 'Schema':
      if (path.at(-2) === 'properties') return [place(), `field ${path.at(-1)}`];
      if (typeof node.const === 'string') return [`${place()} ${node.const}`];
      return path.length === 3 && path[0] === 'components' ? [place()] : [];
    default:
      return placed.includes(kind.name) ? [place()] : [];
  }
}
