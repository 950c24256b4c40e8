import { kebab } from '../openapi/contract/anchors';
import { mapJson, stringifyJson } from '../openapi/contract/json';
import { listEntries, type Entry } from '../openapi/contract/listEntries';
import type {
  Contract,
  OpenApiDocument,
  OperationObject,
  PathItem,
} from '../openapi/contract/types';
import type { Product } from './products';
import { covers } from './shared';

type Components = Record<string, Record<string, unknown>>;

/** A product's contract as its readers download it: with the operations that its `alsoUses` names. */
export function withSharedOperations(
  user: Product,
  contract: Contract,
  others: { product: Product; contract: Contract }[],
): Contract {
  const document = structuredClone(contract.document);
  for (const { product, contract: other } of others) {
    const shared = listEntries(other, 'operation').filter(
      ({ name, anchor }) =>
        covers(user.alsoUses, product.reference.operation, anchor) &&
        !contract.document.paths?.[name],
    );
    if (shared.length > 0) copyOperations(shared, other.document, document, product.slug);
  }
  return { ...contract, document };
}

function copyOperations(
  entries: Entry[],
  from: OpenApiDocument,
  into: OpenApiDocument,
  owner: string,
): void {
  const [theirs, ours] = [
    (from.components ?? {}) as Components,
    (into.components ??= {}) as Components,
  ];
  const names = new Map<string, string>();

  /** A component keeps its name unless this contract has another of that name. */
  function take(kind: string, name: string): string {
    const known = names.get(`${kind}/${name}`);
    if (known) return known;
    const [part, taken] = [theirs[kind]?.[name], ours[kind]?.[name]];
    const renamed = `${kebab(owner)}.${name}`;
    // While a component that refers to itself is being copied, it goes by the safe name.
    names.set(`${kind}/${name}`, taken === undefined ? name : renamed);
    const copy = relink(part);
    const final =
      taken === undefined || stringifyJson(taken) === stringifyJson(copy) ? name : renamed;
    names.set(`${kind}/${name}`, final);
    (ours[kind] ??= {})[final] = copy;
    return final;
  }

  function relink<Node>(node: Node): Node {
    return mapJson(node, (value) =>
      typeof value === 'string'
        ? value.replace(/^#\/components\/(\w+)\/([\w.-]+)/, (whole, kind: string, name: string) =>
            theirs[kind]?.[name] === undefined ? whole : `#/components/${kind}/${take(kind, name)}`,
          )
        : value,
    ) as Node;
  }

  for (const { name, method, source, parameters, security, servers } of entries) {
    const operation: OperationObject = {
      ...relink({ ...source, parameters }),
      security: security.map((way) =>
        Object.fromEntries(
          Object.entries(way).map(([scheme, scopes]) => [take('securitySchemes', scheme), scopes]),
        ),
      ),
      ...(stringifyJson(servers) !== stringifyJson(into.servers ?? []) && { servers }),
    };
    Object.assign(((into.paths ??= {})[name] ??= {}) as PathItem, { [method]: operation });
  }
  const tags = (from.tags ?? []).filter(
    ({ name }) =>
      entries.some((entry) => entry.tags.includes(name)) &&
      !into.tags?.some((tag) => tag.name === name),
  );
  into.tags = [...(into.tags ?? []), ...tags];
}
