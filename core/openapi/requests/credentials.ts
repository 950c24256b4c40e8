import { Anchors, kebab } from '../contract/anchors';
import { resolve } from '../contract/resolve';
import type { Contract, Parameter, SecurityScheme } from '../contract/types';
import { token } from './escapes';
import type { Variable } from './request';

/** `label` is how the reference calls it. */
export type Credential = { label: string } & (
  | { place: 'header' | 'query' | 'cookie'; name: string; prefix: string; secret: Variable }
  | { place: 'basic' | 'digest' | 'certificate' | 'unknown' }
);

/** A sample must not read a variable that the system, or the sample itself, sets for another use. */
const taken =
  'user username logname home path pwd shell lang term hostname uid api-base-url api-username api-password client-cert client-key client-keystore client-keystore-password';

/** What one security requirement asks for: all of these together. */
export function credentialsOf(
  contract: Contract,
  requirement: Record<string, string[]>,
): Credential[] {
  const names = new Anchors();
  taken.split(' ').forEach((name) => names.claim(name));
  const secret = (words: string): Variable => ({
    variable: names.claim(words).replaceAll('-', '_').toUpperCase(),
    fallback: `your-${words}`,
  });

  return Object.entries(requirement).map(([key, scopes]) => {
    const scheme = contract.document.components?.securitySchemes?.[key];
    const credential: Credential = scheme
      ? toCredential(key, resolve<SecurityScheme>(contract, scheme), secret)
      : { place: 'unknown', label: key };
    return scopes.length > 0
      ? { ...credential, label: `${credential.label} (${scopes.join(', ')})` }
      : credential;
  });
}

/** Whether a parameter only repeats one of these credentials. */
export function isCredential(
  parameter: Pick<Parameter, 'in' | 'name'>,
  credentials: Credential[],
): boolean {
  const spelt = (name: string): string => (parameter.in === 'header' ? name.toLowerCase() : name);
  return credentials.some(
    (one) =>
      'name' in one && one.place === parameter.in && spelt(one.name) === spelt(parameter.name),
  );
}

function toCredential(
  key: string,
  { type, name = key, in: where, scheme = 'bearer' }: SecurityScheme,
  secret: (words: string) => Variable,
): Credential {
  if (type === 'unknown') return { place: 'unknown', label: key };
  if (type === 'mutualTLS') return { place: 'certificate', label: 'client certificate' };
  if (type === 'apiKey') {
    const words = kebab(name)
      .replace(/^x-|[^a-z0-9-]/g, '')
      .replace(/^(?![a-z])/, 'key');
    const place = where === 'query' || where === 'cookie' ? where : 'header';
    return { place, name, prefix: '', secret: secret(words), label: name };
  }
  // OAuth 2 and OpenID Connect both end in a bearer token.
  const spelt = type === 'http' ? token(scheme) : 'bearer';
  const lower = spelt.toLowerCase();
  const isCommon = ['basic', 'digest', 'bearer'].includes(lower);
  const word = (isCommon ? lower : spelt).replace(/^./, (first) => first.toUpperCase());
  const label = `Authorization: ${word}`;
  if (lower === 'basic' || lower === 'digest') return { place: lower, label };
  const prefix = `${word} `;
  return { place: 'header', name: 'Authorization', prefix, secret: secret('access-token'), label };
}
