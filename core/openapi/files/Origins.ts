import {
  getLineColLocation,
  Location,
  type LocationObject,
  type Source,
} from '@redocly/openapi-core';
import { displayPath } from '../../files/displayPath';

/** Remembers where each object was written, which bundling and repairs would otherwise lose. */
export class Origins {
  private readonly written = new WeakMap<object, Location>();
  private readonly targets = new WeakMap<object, Location>();

  record(parsed: unknown, source: Source): void {
    const visit = (node: unknown, location: Location): void => {
      if (typeof node !== 'object' || node === null || this.written.has(node)) return;
      this.written.set(node, location);
      for (const [key, child] of Object.entries(node)) {
        if (typeof child === 'object') visit(child, location.child([key]));
      }
    };
    visit(parsed, new Location(source, '#/'));
  }

  /** Bundling may copy a target's fields into the object that referred to it. */
  recordTarget(reference: object, target: Location): void {
    this.targets.set(reference, target);
  }

  recordCopy(copy: object, original: object): void {
    const location = this.of(original);
    if (location) this.written.set(copy, location);
  }

  /** Where the value at a path below `root` was written, as closely as is known. */
  find(root: object, path: string[]): Location {
    let location = this.of(root);
    let node: unknown = root;
    for (const key of path) {
      node = (node as Record<string, unknown> | undefined)?.[key];
      location = this.of(node) ?? location?.child([key]);
    }
    if (!location) throw new Error('This document was not read from a file.');
    return location;
  }

  of(node: unknown): Location | undefined {
    if (typeof node !== 'object' || node === null) return undefined;
    return ('$ref' in node ? undefined : this.targets.get(node)) ?? this.written.get(node);
  }
}

export function showLocation(location: LocationObject): string {
  const { start } = getLineColLocation(location);
  const pointer = location.pointer ? ` at ${location.pointer}` : '';
  return `${displayPath(location.source.absoluteRef)}:${start.line}:${start.col}${pointer}`;
}

/** A number as it was typed, since `1.10` and `1.1` are different versions. */
export function spellingOf(value: unknown, location: Location): string {
  const { start, end } = getLineColLocation(location);
  const line = location.source.getLines()[start.line - 1];
  const typed = line?.slice(start.col - 1, (end?.col ?? 1) - 1);
  return typed && Number(typed) === value ? typed : String(value);
}
