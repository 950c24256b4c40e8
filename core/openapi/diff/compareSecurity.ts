import type { Entry } from '../contract/listEntries';
import { resolve } from '../contract/resolve';
import type { Contract, SecurityScheme } from '../contract/types';
import { code, narrows, widens, type Difference } from './difference';

/** One way to authenticate: everything that it takes, named as it is on the wire. */
type Way = string[];

export function waysOf(contract: Contract, { security }: Entry): Way[] {
  if (security.length === 0) return [[]];
  return security.map((requirement) =>
    Object.entries(requirement).flatMap(([name, scopes]) => [
      describeScheme(
        resolve(contract, contract.document.components?.securitySchemes?.[name] ?? { type: name }),
      ),
      ...scopes.map((scope) => `the scope ${code(scope)}`),
    ]),
  );
}

export function compareSecurity(before: Way[], after: Way[]): Difference[] {
  const isEnough = (way: Way, accepted: Way[]): boolean =>
    accepted.some((needs) => needs.every((need) => way.includes(need)));
  const show = (way: Way): string => way.join(' and ') || 'no credentials';
  return [
    ...before
      .filter((way) => !isEnough(way, after))
      .map((way) =>
        narrows(
          `A request with ${show(way)} is now refused: it needs ${after.map(show).join(', or ')}.`,
        ),
      ),
    ...after
      .filter((way) => !isEnough(way, before))
      .map((way) => widens(`A request with ${show(way)} is now valid.`)),
  ];
}

function describeScheme({ type, name = '', in: place, scheme = '' }: SecurityScheme): string {
  if (type === 'http') return `${code(scheme.toLowerCase())} authorization`;
  if (type !== 'apiKey') return `${code(type)} credentials`;
  return `the ${place} key ${code(place === 'header' ? name.toLowerCase() : name)}`;
}
