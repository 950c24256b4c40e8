import path from 'node:path';
import { readText } from '../../../core/files/readText';
import { anchorWithin } from '../../../core/openapi/anchorWithin';
import type { EntryModel, Part } from '../../../core/openapi/reference/model';
import { sourcePages } from '../../../core/pages/files/sourcePages';
import type { PlacedEntry } from '../../../core/products/files/referencePages';
import type { Portal } from '../../../core/settings/portal';

/** The anchors of fields that the owner's pages name. Those of a dense contract are without end. */
export function linkedAnchors(portal: Portal): string[] {
  const files = new Set(portal.isPreview ? [] : sourcePages(portal).flatMap((page) => page.files));
  const texts = [...files].map((file) => readText(path.join(portal.dir, file)));
  return texts.flatMap((text) => text.match(/(?<=#)[\p{L}\p{N}_-]+--[\p{L}\p{N}_-]+/gu) ?? []);
}

/** An entry's anchors, and those of `sought` that lie in an object which its page leaves out. */
export function anchorsOf(entry: EntryModel, sought: string[], all: PlacedEntry[]): string[] {
  function anchorsIn(parts: Part[], field: string, wanted: string[]): string[] {
    return parts.flatMap((part) => {
      if (part.kind === 'caption' || part.kind === 'anchor') return part.anchor ?? [];
      if (part.kind === 'responses')
        return part.responses.flatMap((one) => [one.anchor, ...anchorsIn(one.parts, '', wanted)]);
      if (part.kind === 'leftOut')
        return wanted.filter((anchor) => isInObject(anchor, field, part.object.anchor));
      if (part.kind !== 'fields') return [];
      return part.fields.flatMap(({ anchor, about, children }) => [
        anchor,
        ...anchorsIn([...about, ...children], anchor, wanted),
      ]);
    });
  }

  function isInObject(anchor: string, field: string, object: string): boolean {
    if (!anchor.startsWith(`${field}-`)) return false;
    const there = anchorWithin(object, 'fields') + anchor.slice(field.length);
    const fields = all.find((one) => one.naming.anchor === object)?.entry.sections[0]?.parts ?? [];
    return anchorsIn(fields, '', [there]).includes(there);
  }

  const own = sought.filter((anchor) => anchor.startsWith(entry.anchor));
  return [
    entry.anchor,
    ...entry.sections.flatMap(({ anchor, parts }) => [anchor, ...anchorsIn(parts, '', own)]),
  ];
}
