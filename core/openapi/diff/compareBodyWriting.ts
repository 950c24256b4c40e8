import isEqual from 'fast-deep-equal';
import type { Contract, Encoding, MediaType } from '../contract/types';
import { exampleText } from '../requests/exampleText';
import { essenceOf, kindOf } from '../requests/mediaTypes';
import { listMembers } from '../schema/listMembers';
import { probesFor } from './compareParameter';
import { breaksBoth, code, unsure, type Difference } from './difference';
import { valueOf, type Value } from './schema/value';

export interface Side {
  contract: Contract;
  type: string;
  media: MediaType;
}

/**
 * In a form, a multipart body or XML, the same data can be written in several ways. A field whose
 * encoding differs is written the old way and the new way.
 */
export function compareBodyWriting(before: Side, after: Side): Difference[] {
  const [kind, type] = [kindOf(after.type), code(after.type)];
  if (kind !== kindOf(before.type)) return [];
  const isAlike = (value: unknown): boolean => write(before, value) === write(after, value);
  if (kind === 'xml')
    return isAlike({}) ? [] : [breaksBoth(`The root element of ${type} is another now.`)];
  if (kind !== 'form' && kind !== 'multipart') return [];

  const names = [before, after].flatMap(({ media }) => Object.keys(media.encoding ?? {}));
  const fields = [...new Set(names)].flatMap((name) => {
    const [old = {}, now = {}] = [before, after].map(({ media }) => media.encoding?.[name]);
    if (isEqual(old, now)) return [];
    const values: [Value, Value] = [fieldOf(before, name), fieldOf(after, name)];
    const isDescribed = ({ parts }: Value): boolean => parts.all.length > 0;
    // A field that came or went is listed as that.
    if (isDescribed(values[0]) !== isDescribed(values[1])) return [];
    if (!probesFor(values).every((probe) => isAlike({ [name]: probe })))
      return [breaksBoth(`The field ${code(name)} is written another way in ${type}.`)];
    return isEqual(beyondStyle(old), beyondStyle(now))
      ? []
      : [unsure(breaksBoth(`The encoding of the field ${code(name)} changed in ${type}.`))];
  });
  const byPosition = ({ media }: Side): unknown => [media.prefixEncoding, media.itemEncoding];
  return isEqual(byPosition(before), byPosition(after))
    ? fields
    : [...fields, unsure(breaksBoth(`The encoding of the parts changed in ${type}.`))];
}

function write({ contract, type, media }: Side, value: unknown): string | undefined {
  return exampleText(contract, [essenceOf(type), media], { value })?.text;
}

function fieldOf({ contract, media }: Side, name: string): Value {
  const members = listMembers(valueOf(contract, [media.schema ?? true]).parts, []);
  return valueOf(contract, members.find((member) => member.name === name)?.schemas ?? []);
}

/** What a written value does not show, such as the second of two allowed media types. */
function beyondStyle(encoding: Encoding): unknown[] {
  const { contentType, headers, allowReserved = false, prefixEncoding, itemEncoding } = encoding;
  return [contentType, headers, allowReserved, encoding.encoding, prefixEncoding, itemEncoding];
}
