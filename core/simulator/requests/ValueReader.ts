import type { Schema, SchemaObject } from '../../openapi/contract/types';
import { kindOf } from '../../openapi/requests/mediaTypes';
import { isValid } from '../../openapi/schema/validation/findFaults';
import {
  itemSchemas,
  namedSchemas,
  possibleParts,
  schemasOfOthers,
} from '../../openapi/schema/validation/parts';
import type { SchemaGraph } from '../../openapi/schema/validation/SchemaGraph';
import { isRecord, parseOrUndefined } from '../contract/json';
import { add, plainText, sentAs, type Pair, type Sent, type Text } from './sent';

/** How a value was written: in a style, or else each item of it in a media type. */
export interface Writing {
  style?: string;
  explode?: boolean;
  contentType?: string;
  /** The one text holds the whole value, even if that is a list. */
  isWhole?: boolean;
}

const separators: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|' };

const isExploded = ({ style, explode }: Writing): boolean =>
  !style || (explode ?? /^(form|cookie|deepObject)$/.test(style));

/**
 * Gives texts back the types and the nesting that the request builder took from them. Where a text
 * has several readings, the schema picks one. Text that has none is left for the check to refuse.
 */
export class ValueReader {
  /** The paths of files and of texts in other formats, which cannot be checked. */
  readonly unread: string[][] = [];

  constructor(
    private readonly graph: SchemaGraph,
    /** Which wins where both "12" and 12 would do. */
    private readonly prefers: 'text' | 'type' = 'type',
  ) {}

  /** The pairs of a form, a query or the cookies, as one object. */
  readForm(pairs: Pair[], schema: Schema, writings: Map<string, Writing>): Record<string, unknown> {
    const parts = possibleParts(this.graph, [schema]);
    const pathOf = this.pathsIn(parts, writings);
    const root = sentAs();
    for (const [key, text] of pairs) add(root, pathOf(key), text);
    return this.readFields(root, parts, [], (name) => writings.get(name) ?? {});
  }

  read(sent: Sent, schemas: Schema[], writing: Writing, path: string[] = []): unknown {
    const parts = possibleParts(this.graph, schemas);
    const types = typesIn(parts);
    if (sent.children.size === 0) {
      const readings = this.readingsOf(sent.texts, parts, writing, path);
      const fits = (value: unknown) => (schema: Schema) =>
        isValid(value, { graph: this.graph, schema, direction: 'request' });
      const [best] = [
        ...(readings.length > 1 ? readings.filter((one) => schemas.every(fits(one))) : []),
        ...(readings.length > 1 ? readings.filter((one) => schemas.some(fits(one))) : []),
        ...readings,
      ];
      return best;
    }
    const isIndexed = [...sent.children.keys()].every((key) => /^\d+$/.test(key));
    if (!isIndexed || (types.has('object') && !types.has('array')))
      return this.readFields(sent, parts, path, () => ({}));
    const indexed = [...sent.children].sort(([a], [b]) => Number(a) - Number(b));
    const items = [...sent.texts.map((one) => sentAs(one)), ...indexed.map(([, item]) => item)];
    return this.readItems(items, parts, {}, path);
  }

  /** A name that the schema has is taken as it stands, brackets and all. */
  private pathsIn(
    parts: SchemaObject[],
    writings: Map<string, Writing>,
  ): (key: string) => string[] {
    const names = parts.flatMap(({ properties = {} }) => Object.keys(properties));
    // The fields of an exploded object come under their own names.
    const spread = [...writings]
      .filter(([, one]) => one.style && one.style !== 'deepObject' && isExploded(one))
      .map(([name]) => ({ name, parts: possibleParts(this.graph, namedSchemas(parts, name)) }))
      .filter((field) => typesIn(field.parts).has('object'));
    const open = spread.find(
      (field) =>
        schemasOfOthers(field.parts).some(Boolean) || !field.parts.some((p) => p.properties),
    );
    return (key) => {
      const owner = spread.find((field) => namedSchemas(field.parts, key).length > 0);
      if (owner && (owner.name === key || !names.includes(key))) return [owner.name, key];
      if (names.includes(key)) return [key];
      const [known] = names
        .filter((name) => key.startsWith(`${name}[`))
        .sort((a, b) => b.length - a.length);
      if (known === undefined && open) return [open.name, key];
      const name = known ?? key.replace(/(?!^)\[.*/s, '');
      if (name === key || !key.endsWith(']')) return [key];
      return [name, ...key.slice(name.length + 1, -1).split('][')];
    };
  }

  private readFields(
    { children }: Sent,
    parts: SchemaObject[],
    path: string[],
    writingOf: (name: string) => Writing,
  ): Record<string, unknown> {
    const entries = [...children].map(([name, child]) => {
      const named = namedSchemas(parts, name);
      const schemas = named.length > 0 ? named : schemasOfOthers(parts);
      return [name, this.read(child, schemas, writingOf(name), [...path, name])];
    });
    return Object.fromEntries(entries);
  }

  private readItems(items: Sent[], parts: SchemaObject[], as: Writing, path: string[]): unknown[] {
    return items.map((item, index) =>
      this.read(item, itemSchemas(parts, index), as, [...path, String(index)]),
    );
  }

  /** What the texts under one name may stand for, the likeliest first. */
  private readingsOf(texts: Text[], parts: SchemaObject[], as: Writing, path: string[]): unknown[] {
    const types = typesIn(parts);
    const last = texts.at(-1) as Text;
    const { contentType, isWhole, style = '' } = as;
    const cutsOf = (): string[][] => {
      if (last.text === '') return [[]];
      const separator = separators[style];
      if (separator) return [texts.flatMap(({ text }) => text.split(separator))];
      // Many clients encode the commas between items too.
      return [texts.flatMap(({ items }) => items), texts.flatMap(({ text }) => text.split(','))];
    };
    const cuts = isExploded(as) ? [] : cutsOf();

    const lists: unknown[] = [];
    if ((types.has('array') || (types.size === 0 && texts.length > 1)) && !isWhole) {
      for (const items of cuts.length > 0 ? cuts.map((cut) => cut.map(plainText)) : [texts]) {
        const each = items.map((item) => sentAs(item));
        lists.push(this.readItems(each, parts, { contentType, isWhole: true }, path));
      }
    }
    const objects = (types.has('object') ? cuts : []).map((cut) => {
      const fields = sentAs();
      for (let at = 0; at < cut.length; at += 2)
        add(fields, [cut[at] ?? ''], plainText(cut[at + 1] ?? ''));
      return this.readFields(fields, parts, path, () => ({ isWhole: true }));
    });
    const single = this.singleReadings(last, types, contentType, path);
    const isOne = texts.length === 1 && (cuts[0]?.length ?? 1) <= 1;
    const [first, second] = [
      single.filter((one) => !Array.isArray(one)),
      single.filter(Array.isArray),
    ];
    const readings = isOne
      ? [...first, ...lists, ...objects, ...second]
      : [...lists, ...objects, ...first, ...second];
    // A form says "none" with an empty text.
    if (last.text === '' && types.has('null')) readings.push(null);
    return readings.length > 0 ? readings : [last.text];
  }

  private singleReadings(
    { text, isFile }: Text,
    types: Set<string>,
    contentType: string | undefined,
    path: string[],
  ): unknown[] {
    const kind = contentType && !contentType.includes('*') ? kindOf(contentType) : 'text';
    const isForeign = kind !== 'json' && kind !== 'text' && types.has('object');
    if (isFile || isForeign) this.unread.push(path);
    const texts = types.size === 0 || types.has('string') ? [text] : [];
    if (isFile) return texts;
    // A parse that fails throws, which takes longer than all else here.
    const parsed = kind === 'json' || /^\s*[[{]/.test(text) ? parseOrUndefined(text) : undefined;
    if (kind === 'json' && parsed !== undefined) return [parsed, ...texts];

    const number = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
    const typed = [
      ...(Number.isFinite(number) && (types.has('number') || types.has('integer')) ? [number] : []),
      ...(types.has('boolean') && /^(true|false)$/.test(text) ? [text === 'true'] : []),
      ...(types.has('object') && isRecord(parsed) ? [parsed] : []),
      ...(types.has('array') && Array.isArray(parsed) ? [parsed] : []),
    ];
    return this.prefers === 'type' ? [...typed, ...texts] : [...texts, ...typed];
  }
}

export function typesIn(parts: SchemaObject[]): Set<string> {
  const typeOf = (value: unknown): string =>
    value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  const types = parts.flatMap((part) => [
    ...[part.type ?? part.enum?.map(typeOf) ?? ('const' in part ? typeOf(part.const) : [])].flat(),
    ...(!part.type && (part.properties ?? part.additionalProperties) ? ['object'] : []),
    ...(!part.type && (part.items ?? part.prefixItems) ? ['array'] : []),
  ]);
  const isNullable = types.length > 0 && parts.some((part) => part.nullable);
  return new Set(isNullable ? [...types, 'null'] : types);
}
