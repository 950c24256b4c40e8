import { kebab } from '../contract/anchors';
import { resolve } from '../contract/resolve';
import type { Contract, SecurityScheme } from '../contract/types';
import type { Text } from './request';

export interface Credential {
  place: string;
  /** The header, query parameter or cookie that carries it. */
  name: string;
  value: Text;
  /** How the reference calls it. */
  label: string;
}

/** What one security requirement asks for: all of these together. */
export function credentialsOf(
  contract: Contract,
  requirement: Record<string, string[]>,
): Credential[] {
  return Object.entries(requirement).map(([key, scopes]) => {
    const scheme = resolve<SecurityScheme>(
      contract,
      contract.document.components?.securitySchemes?.[key] ?? { type: 'http' },
    );
    const credential = toCredential(key, scheme);
    return scopes.length > 0
      ? { ...credential, label: `${credential.label} (${scopes.join(', ')})` }
      : credential;
  });
}

function toCredential(
  key: string,
  { type, name = key, in: place = 'header', scheme = 'bearer' }: SecurityScheme,
): Credential {
  const secret = (words: string): Text => [
    { variable: words.replaceAll('-', '_').toUpperCase(), fallback: `your-${words}` },
  ];
  if (type === 'mutualTLS')
    return { place: 'connection', name, value: [], label: 'client certificate' };
  if (type === 'apiKey') {
    const words = kebab(name)
      .replace(/^x-|[^a-z0-9-]/g, '')
      .replace(/^(?![a-z])/, 'key');
    return { place, name, value: secret(words), label: name };
  }
  const prefix = scheme.replace(/\W/g, '').replace(/^./, (first) => first.toUpperCase());
  // Basic credentials are base64, which a mock checks: this is "user:password".
  const value = /^basic$/i.test(scheme)
    ? [{ variable: 'BASIC_CREDENTIALS', fallback: btoa('user:password') }]
    : secret('access-token');
  return {
    place: 'header',
    name: 'Authorization',
    value: [`${prefix} `, ...value],
    label: `Authorization: ${prefix}`,
  };
}
