import { InputError } from '../../problems/InputError';
import { isObject } from '../contract/json';
import type { Version } from './grammar';

/** Completes a version that was cut short, such as `3.0`, and tells `warn` which field held it. */
export function readVersion(
  parsed: unknown,
  name: string,
  warn: (field: string, message: string) => void,
): Version {
  const root = isObject(parsed) ? parsed : {};
  const settle = (field: string, spelling: string): void => {
    if (root[field] !== spelling) warn(field, `Write this version as "${spelling}", in quotes.`);
    root[field] = spelling;
  };

  const [, minor = '0', patch = '.0'] = /^3(?:\.(\d+)(\.\d+.*)?)?$/.exec(String(root.openapi)) ?? [
    '',
    'none',
  ];
  if (minor === '0' || minor === '1' || minor === '2') {
    settle('openapi', `3.${minor}${patch}`);
    return `oas3_${minor}`;
  }
  if (root.openapi === undefined && /^2(\.0)*$/.test(String(root.swagger))) {
    settle('swagger', '2.0');
    return 'oas2';
  }

  const field = ['openapi', 'swagger'].find((key) => root[key]);
  const found = field ? `"${field}: ${root[field]}"` : 'no "openapi" field';
  throw new InputError(
    `${name} at #/openapi: found ${found}. Give an OpenAPI 3.0, 3.1 or 3.2 file, with a version such as "3.1.0", or a Swagger 2.0 file.`,
  );
}
