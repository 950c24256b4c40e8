import { isPlainObject } from '../../core/settings/isPlainObject';

/** An owner's remark plugins see a page as it was written, before ours replace its blocks. */
const ownerGoesFirst = /remarkPlugins$/i;

/** Joins objects and lists. Any other value of the owner's replaces ours. */
export function mergeSettings<Settings>(ours: Settings, theirs: unknown, key = ''): Settings {
  if (theirs === undefined) return ours;
  if (Array.isArray(ours) && theirs !== false) {
    const lists = ownerGoesFirst.test(key) ? [theirs, ours] : [ours, theirs];
    return [...new Set(lists.flat())] as Settings;
  }
  if (!isPlainObject(ours) || !isPlainObject(theirs)) return theirs as Settings;
  const merged = Object.entries(theirs).map(([name, value]) => [
    name,
    mergeSettings(ours[name], value, name),
  ]);
  return { ...ours, ...Object.fromEntries(merged) };
}
