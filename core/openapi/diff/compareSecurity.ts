import type { Entry } from '../contract/listEntries';
import { resolve } from '../contract/resolve';
import type { Contract, SecurityScheme } from '../contract/types';
import { breaksBoth, code, narrows, pairBy, unsure, widens, type Difference } from './difference';

type Side = [contract: Contract, entry: Entry];

/** One way to authenticate: everything that it takes, named as it is on the wire. */
type Way = string[];

export function compareSecurity(before: Side, after: Side): Difference[] {
  const ways = compareWays(waysOf(before), waysOf(after));
  const [olds, nows] = [schemesOf(before), schemesOf(after)];
  // What is said of a kind of credential that came or went as a whole would only repeat that.
  const within = (schemes: SecurityScheme[], others: SecurityScheme[]): SecurityScheme[] =>
    schemes.filter((one) => others.some((other) => describeScheme(other) === describeScheme(one)));
  const [old, now] = [within(olds, nows), within(nows, olds)];
  const grants = pairBy(grantsOf(old, now), grantsOf(now, old), String);
  const [oldFormats, newFormats] = [old, now].map((schemes) => [
    ...new Set(schemes.flatMap(({ bearerFormat = [] }) => bearerFormat)),
  ]) as [string[], string[]];
  return [
    ...ways,
    ...grants.removed.map((grant) => narrows(`The ${grant} was removed.`)),
    ...grants.added.map((grant) => widens(`The ${grant} was added.`)),
    ...pairBy(oldFormats, newFormats, String).removed.map((format) =>
      unsure(breaksBoth(`A token no longer has the format ${code(format)}.`)),
    ),
  ];
}

function schemeNamed(contract: Contract, name: string): SecurityScheme {
  const scheme = contract.document.components?.securitySchemes?.[name];
  const known = scheme && resolve<SecurityScheme>(contract, scheme);
  return known && known.type !== 'unknown' ? known : { type: name };
}

function schemesOf([contract, { security }]: Side): SecurityScheme[] {
  return security.flatMap(Object.keys).map((name) => schemeNamed(contract, name));
}

/** The ways to get a token. A flow's addresses count only if `others` have that flow too. */
function grantsOf(schemes: SecurityScheme[], others: SecurityScheme[]): string[] {
  const addresses = (holder: object, owner: string): string[] =>
    Object.entries(holder)
      .filter(([key]) => /^(?!x-).*Url$/.test(key))
      .map(([key, url]) => `${code(key)} ${code(url)} of ${owner}`);
  const grants = schemes.flatMap((scheme) => [
    ...addresses(scheme, 'the security scheme'),
    ...Object.entries(scheme.flows ?? {}).flatMap(([name, flow]) => {
      const label = `OAuth flow ${code(name)}`;
      const isShared = others.some(({ flows = {} }) => name in flows);
      return name.startsWith('x-')
        ? []
        : [label, ...(isShared ? addresses(flow, `the ${label}`) : [])];
    }),
  ]);
  return [...new Set(grants)];
}

function waysOf([contract, { security, scopes: ownScopes }]: Side): Way[] {
  const needed = (scopes: string[]): Way => scopes.map((scope) => `the scope ${code(scope)}`);
  return (security.length === 0 ? [{}] : security).map((requirement) => [
    ...Object.entries<string[]>(requirement).flatMap(([name, scopes]) => [
      describeScheme(schemeNamed(contract, name)),
      ...needed(scopes),
    ]),
    ...needed(ownScopes),
  ]);
}

function compareWays(before: Way[], after: Way[]): Difference[] {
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
