import { objectsIn, type JsonObject } from '../../contract/json';

/** Compared without `x-`, letter case, hyphens and underscores. Other documentation tools use these. */
const flags = new Set([
  'internal',
  'internalonly',
  'private',
  'hidden',
  'hide',
  'hiddenfromdocs',
  'hidefromdocs',
  'excluded',
  'excludefromdocs',
  'undocumented',
  'fernignore',
  'gitbookignore',
  'scalarignore',
]);
const audiences = new Set(['audience', 'visibility', 'msvisibility']);

const nameOf = (key: string): string =>
  /^x-/i.test(key) ? key.slice(2).replace(/[-_]/g, '').toLowerCase() : '';

export const isMarkerKey = (key: string): boolean =>
  flags.has(nameOf(key)) || audiences.has(nameOf(key));

function hides(key: string, value: unknown): boolean {
  const name = nameOf(key);
  if (flags.has(name)) return value !== false;
  return audiences.has(name) && /^([\w-]+-)?(internal|private|hidden)$/i.test(String(value));
}

/** The key by which an object asks to be hidden. */
export const markerOf = (node: JsonObject): string | undefined =>
  Object.keys(node).find((key) => hides(key, node[key]));

/** Swagger's converter makes a body of parameters, and drops a marker that has a capital X. */
export function withPlainMarkers(swagger: JsonObject): JsonObject {
  for (const node of objectsIn(swagger))
    if (typeof node.in === 'string' && markerOf(node)) node['x-internal'] = true;
  return swagger;
}

/** In a frozen contract, this keeps a part that the current contract hides. */
export const stillPublic = 'x-still-public';
