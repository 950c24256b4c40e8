import { say } from '../../texts/say';
import { kebab } from '../contract/anchors';
import type { Entry } from '../contract/listEntries';
import { resolve } from '../contract/resolve';
import type { Contract, OAuthFlow, OAuthFlowName, SecurityScheme } from '../contract/types';
import { credentialsOf } from '../requests/credentials';
import { passwordVariable, usernameVariable, type Variable } from '../requests/request';
import type { Fact } from '../schema/describeLimits';
import type { FieldModel, Html, Part } from './model';
import { code, descriptionHtml, link, note, prose, type LinkResolver } from './prose';

/** A page may show operations and events, or several tags, in blocks of their own. */
export function schemesAnchorFor(entries: Entry[], tag = ''): string {
  const hasOperations = entries.some(({ kind }) => kind === 'operation');
  return kebab(`security schemes ${hasOperations ? '' : 'of events'} ${tag}`);
}

const flowNames: Record<OAuthFlowName, string> = {
  authorizationCode: 'Authorization code flow',
  clientCredentials: 'Client credentials flow',
  deviceAuthorization: 'Device flow',
  implicit: 'Implicit flow',
  password: 'Password flow',
};

const typeNames: Record<string, string> = {
  apiKey: 'API key',
  http: 'HTTP authentication',
  mutualTLS: 'Mutual TLS',
  oauth2: 'OAuth 2.0',
  openIdConnect: 'OpenID Connect',
};

/** The schemes that these entries accept, by name. */
export function schemesOf(contract: Contract, entries: Entry[]): Map<string, SecurityScheme> {
  const used = new Set(entries.flatMap(({ security }) => security.flatMap(Object.keys)));
  const declared = Object.entries(contract.document.components?.securitySchemes ?? {});
  return new Map(
    declared
      .filter(([name]) => used.has(name))
      .map(([name, scheme]) => [name, resolve<SecurityScheme>(contract, scheme)]),
  );
}

/** The lines under an entry that say how to authenticate. `href` leads to the schemes. */
export function describeAccess(contract: Contract, entry: Entry, href: string): Part[] {
  const named = ([key, scopes]: [string, string[]]): Html[] =>
    credentialsOf(contract, { [key]: [] }).map(({ label }) =>
      scopes.length > 0 ? `${code(label)} (${scopes.map(code).join(', ')})` : code(label),
    );
  const ways = entry.security.map(
    (way) => Object.entries(way).flatMap(named).join(' and ') || 'none',
  );
  const issuers = [...schemesOf(contract, [entry]).values()]
    .filter(({ type }) => type === 'oauth2' || type === 'openIdConnect')
    .map(({ type }) => link(href, typeNames[type] ?? type, String));
  const from =
    issuers.length > 0 ? `, with a token from ${[...new Set(issuers)].join(' or ')}` : '';
  const lines = {
    Authentication: ways.join(', or ') + from,
    Scopes: entry.scopes.map(code).join(', '),
  };
  return Object.entries(lines)
    .filter(([, text]) => text)
    .map(([label, text]) => ({ kind: 'note', role: 'access', html: `${say(label)}: ${text}` }));
}

export function describeScheme(
  [name, scheme]: [string, SecurityScheme],
  anchor: string,
  links: LinkResolver,
): FieldModel {
  const { type, flows = {}, deprecated = false } = scheme;
  const facts = factsOf({
    [`In the ${scheme.in ?? 'header'} as`]: type === 'apiKey' ? scheme.name : undefined,
    Scheme: type === 'http' ? scheme.scheme : undefined,
    'Token format': scheme.bearerFormat,
    'Discovery URL': scheme.openIdConnectUrl,
    'Metadata URL': scheme.oauth2MetadataUrl,
  });
  const known = Object.entries(flowNames).flatMap(([key, title]) => {
    const flow = flows[key as OAuthFlowName];
    return flow ? describeFlow(title, flow, links) : [];
  });
  const about = [...prose(scheme.description, links), ...facts, ...known];
  const label = typeNames[type] ?? type;
  return { name, anchor, type: label, presence: 'option', deprecated, about, children: [] };
}

/** How to send a scheme's credential, and where the samples take it from. */
export function describeSending(contract: Contract, key: string): Part[] {
  const reads = (...variables: Variable[]): Html =>
    `${say('The samples read')} ${variables.map(({ variable }) => code(variable)).join(' and ')}.`;
  return credentialsOf(contract, { [key]: [] }).flatMap((one) => {
    if (one.place === 'basic' || one.place === 'digest') {
      const login = say('Send a user name and password as');
      return note(`${login} ${code(one.label)}. ${reads(usernameVariable, passwordVariable)}`);
    }
    if (!('secret' in one)) return [];
    const { place, name, prefix, secret } = one;
    const sent = `${name}${place === 'header' ? ': ' : '='}${prefix}${secret.fallback}`;
    return note(
      `${say(`Send the ${place === 'query' ? 'query parameter' : place}`)} ${code(sent)}. ${reads(secret)}`,
    );
  });
}

function describeFlow(title: string, flow: OAuthFlow, links: LinkResolver): Part[] {
  const values = Object.entries(flow.scopes ?? {}).map(([value, description]) => ({
    value,
    description: descriptionHtml(description, links),
  }));
  const scopes: Part = { kind: 'values', label: 'Scopes', form: 'described', values };
  return [
    { kind: 'caption', text: title },
    ...factsOf({
      'Authorization URL': flow.authorizationUrl,
      'Device authorization URL': flow.deviceAuthorizationUrl,
      'Token URL': flow.tokenUrl,
      'Refresh URL': flow.refreshUrl,
    }),
    ...(values.length > 0 ? [scopes] : []),
  ];
}

function factsOf(values: Record<string, string | undefined>): Part[] {
  const facts = Object.entries(values).filter((fact): fact is Fact => Boolean(fact[1]));
  return facts.length > 0 ? [{ kind: 'facts', facts }] : [];
}
