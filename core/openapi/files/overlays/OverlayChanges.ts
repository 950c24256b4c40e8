import type { Location } from '@redocly/openapi-core';
import { isObject, objectsIn, type JsonObject } from '../../contract/json';
import { methods } from '../../contract/types';
import type { Origins } from '../Origins';

type Removed = [key: string, node: JsonObject];

const isNode = (value: unknown): value is JsonObject => typeof value === 'object' && value !== null;

/** The containers whose removed members other parts of a contract may mention or depend on. */
const containers = new RegExp(
  `^/((paths|(x-)?webhooks)(/[^/]+)?|components/[^/]+|definitions|parameters|responses|securityDefinitions)$|/(properties|parameters|oneOf|anyOf|allOf)$`,
);
const inData =
  /(?<!\/properties|\/responses)\/(examples?|default|const|enum|x-(?!webhooks)[^/]*)\//;

/** Follows what actions do to a document. The library replaces each object that it changes. */
export class OverlayChanges {
  private readonly removedFrom = new WeakMap<object, Removed[]>();
  private readonly removed = new Set<JsonObject>();

  constructor(
    private readonly root: JsonObject,
    private readonly origins: Origins,
  ) {}

  /** `before` is a shallow copy of the root, and `written` is where new objects came from. */
  record(before: JsonObject, removed: unknown[], written: unknown): void {
    const taken = new Set(removed.filter(isNode));
    taken.forEach((node) => this.removed.add(node));

    const compare = (old: JsonObject, now: JsonObject): void => {
      const isGone = ([key, node]: [string, unknown]): boolean =>
        taken.has(node as JsonObject) && (Array.isArray(now) ? !now.includes(node) : !(key in now));
      const entries = Object.entries(old);
      const earlier = this.removedFrom.get(now === this.root ? now : old) ?? [];
      this.removedFrom.set(now, [...earlier, ...(entries.filter(isGone) as Removed[])]);
      const staying = entries.filter((entry) => !isGone(entry));
      const former = new Map(
        Array.isArray(old) ? staying.map(([, v], at) => [`${at}`, v]) : staying,
      );
      for (const [key, child] of Object.entries(now)) {
        const was = former.get(key);
        if (!isNode(child) || child === was) continue;
        if (isNode(was)) {
          this.origins.recordCopy(child, was);
          compare(was, child);
        } else if (isNode(written)) this.origins.recordCopy(child, sourceOf(key, written));
      }
    };
    compare(before, this.root);
  }

  /**
   * Hands what was removed to the code that hides marked parts, so that its mentions and all that
   * only it used go too. Returns where those parts were written.
   */
  markRemoved(): Location[] {
    const locations = [...this.removed].flatMap((node) => this.origins.of(node) ?? []);
    const restore = (node: JsonObject, path: string): void => {
      for (const [key, child] of Object.entries(node))
        if (isNode(child)) restore(child, `${path}/${key.replaceAll('/', '~1')}`);
      if (!containers.test(path) || inData.test(`${path}/`)) return;
      for (const [key, part] of this.removedFrom.get(node) ?? []) {
        const isInPathItem = /^\/(paths|(x-)?webhooks)\/[^/]+$/.test(path);
        const isMethod = (methods as readonly string[]).includes(key);
        if (!isObject(part) || key.startsWith('x-') || (isInPathItem && !isMethod)) continue;
        const marked = { ...part, 'x-internal': true };
        this.origins.recordCopy(marked, part);
        if (!Array.isArray(node)) node[key] ??= marked;
        // A list that has got another item in its place was changed, and hides nothing.
        else if (!node.some((one) => part.name && one?.name === part.name)) node.push(marked);
      }
      this.removedFrom.delete(node);
    };
    restore(this.root, '');
    const refs = [...objectsIn([...this.removed])].flatMap(({ $ref }) =>
      typeof $ref === 'string' ? [{ $ref }] : [],
    );
    if (refs.length > 0) this.root['x-removed'] = { 'x-internal': true, refs };
    return locations;
  }
}

/** The part of an action's value that was put under a key, as closely as is known. */
function sourceOf(key: string, written: JsonObject): JsonObject {
  const holder = [...objectsIn(written)].find((node) => !Array.isArray(node) && isNode(node[key]));
  return (holder?.[key] as JsonObject | undefined) ?? written;
}
