import { Refusal } from '../answers/Refusal';
import { schemaParts } from '../contract/schemaParts';
import type { SlimContract, SlimOperation } from '../contract/types';

export interface Route {
  contract: SlimContract;
  operation: SlimOperation;
  /** Still percent-encoded, because a list is split before its items are decoded. */
  pathValues: Map<string, string>;
}

const placeholder = /\{([^}]*)\}/g;

export function findRoute(contracts: SlimContract[], request: Request): Route {
  const { pathname } = new URL(request.url);
  const onPath: Route[] = [];
  for (const contract of contracts) {
    for (const operation of contract.operations) {
      const pathValues = matchPath(operation, pathname);
      if (pathValues) onPath.push({ contract, operation, pathValues });
    }
  }
  if (onPath.length === 0) {
    throw new Refusal(404, 'not-found', `No operation has the path ${pathname}.`);
  }
  // HTTP has HEAD answered as GET is, unless the contract describes it.
  const method = request.method === 'HEAD' && !onPath.some(isFor('HEAD')) ? 'GET' : request.method;
  const routes = onPath.filter(isFor(method)).sort((a, b) => fixedLength(b) - fixedLength(a));
  const [best] = routes;
  if (!best) {
    const allow = [...new Set(onPath.map(({ operation }) => operation.method))].join(', ');
    const message = `${pathname} takes ${allow}, not ${request.method}.`;
    throw new Refusal(405, 'wrong-method', message, { headers: { allow } });
  }
  const versions = routes.filter((route) => fixedLength(route) === fixedLength(best));
  return chooseVersion(versions, request.headers) ?? refuseIfTooNew(best, contracts, request);
}

const isFor =
  (method: string) =>
  ({ operation }: Route): boolean =>
    operation.method === method;

/** In `/v1/{name}`, as gRPC gateways write it, the value is a path such as `shelves/1/books/2`. */
const holdsWholeName = /^\/v\d\w*\/\{(name|parent|resource)(_\d+|=[^}]*)?\}[^{]*$/;

const literal = (text: string): string => text.replace(/[.*+?^$(){}|[\]\\]/g, '\\$&');

const templates = new WeakMap<SlimOperation, { pattern: RegExp; names: string[] }>();

function templateOf(operation: SlimOperation): { pattern: RegExp; names: string[] } {
  const known = templates.get(operation);
  if (known) return known;
  const parts = operation.path.split(placeholder);
  const value = holdsWholeName.test(operation.path) ? '(.+)' : '([^/]+)';
  const source = parts
    .map((part, index) => (index % 2 ? value : literal(encodeURI(part))))
    .join('');
  const bases = [...operation.basePaths, ''].map(literal).join('|');
  const names = parts.filter((_part, index) => index % 2);
  const template = { pattern: new RegExp(`^(?:${bases})${source}$`), names };
  templates.set(operation, template);
  return template;
}

function matchPath(operation: SlimOperation, pathname: string): Map<string, string> | undefined {
  const { pattern, names } = templateOf(operation);
  const match = pattern.exec(pathname);
  return match ? new Map(names.map((name, index) => [name, match[index + 1] ?? ''])) : undefined;
}

function fixedLength({ operation }: Route): number {
  return operation.path.replace(placeholder, '').length;
}

/** A required header that allows one value selects its contract's version. */
function selectorsOf({ contract, operation }: Route): [name: string, value: string][] {
  return operation.parameters.flatMap(({ name, in: place, required, schema }) => {
    if (place !== 'header' || !required) return [];
    const values = schemaParts(contract, schema).flatMap((part) => part.enum ?? part.const ?? []);
    return values.length === 1 ? [[name, String(values[0])]] : [];
  });
}

function chooseVersion(routes: Route[], headers: Headers): Route | undefined {
  const selected = routes.find((route) => {
    const selectors = selectorsOf(route);
    return selectors.length > 0 && selectors.every(([name, value]) => headers.get(name) === value);
  });
  const sent = routes.flatMap(selectorsOf).flatMap(([name]) => headers.get(name) ?? []);
  const isDefault = (route: Route): boolean =>
    selectorsOf(route).length === 0 && sent.every((value) => value === route.contract.version);
  return selected ?? routes.find(isDefault);
}

/** A request without the header belongs to the version that needs none, even if that lacks the path. */
function refuseIfTooNew(route: Route, contracts: SlimContract[], request: Request): Route {
  const [name, value] = selectorsOf(route)[0] ?? [];
  if (name === undefined) return route;
  const older = contracts.find(
    ({ product, version, operations }) =>
      product === route.contract.product &&
      version === (request.headers.get(name) ?? version) &&
      operations.every(({ parameters }) => parameters.every((one) => one.name !== name)),
  );
  if (!older) return route;
  const message = `Version ${older.version} has no such operation. Send ${name}: ${value}.`;
  throw new Refusal(404, 'not-found', message);
}
