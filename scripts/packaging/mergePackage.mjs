import { isDeepStrictEqual as same } from 'node:util';

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * package.json is the one file that the owner and the portal both write, so it is merged setting by
 * setting. Where both changed a setting, the release's value is taken and the setting is a clash.
 */
export function mergePackage(base, owners, released) {
  const clashes = [];
  function merge(was, own, next, keys) {
    if (same(own, was) || same(own, next)) return next;
    if (same(next, was)) return own;
    if (isObject(own) && isObject(next)) {
      const names = Object.keys({ ...next, ...own });
      const merged = (name) => merge(was?.[name], own[name], next[name], [...keys, name]);
      return Object.fromEntries(names.map((name) => [name, merged(name)]));
    }
    clashes.push(keys.join('.'));
    return next;
  }
  // The name and the description are the owner's, whatever a release calls itself.
  const { name, description } = owners;
  const merged = merge(base, owners, { ...released, name, description }, []);
  return { merged, clashes };
}
