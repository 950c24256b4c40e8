import { isObject } from '../contract/json';
import type { Contract, MediaType } from '../contract/types';
import { exampleText } from '../requests/exampleText';
import { kindOf } from '../requests/mediaTypes';
import { listMembers } from '../schema/listMembers';
import { sampleOf } from '../schema/sampleOf';
import { breaksBoth, code, type Difference } from './difference';
import { typesOfValue, valueOf } from './schema/value';

export interface Side {
  contract: Contract;
  type: string;
  media: MediaType;
}

/**
 * In a form, a multipart body or XML, the same data can be written in several ways. Each field
 * that both sides have is written the old way and the new way.
 */
export function compareBodyWriting(before: Side, after: Side): Difference[] {
  const kind = kindOf(after.type);
  if (kind !== kindOf(before.type) || !['form', 'multipart', 'xml'].includes(kind)) return [];
  const isAlike = (value: unknown): boolean => write(before, value) === write(after, value);
  const sample = sampleOf(before.contract, before.media.schema, 'both');
  if (!isObject(sample)) return [];
  if (!isAlike({})) return [breaksBoth(`The root element of ${code(after.type)} is another now.`)];

  const [old, now] = [fieldTypes(before), fieldTypes(after)];
  return (
    Object.entries(sample)
      .filter(([name]) => old.get(name) === now.get(name))
      // With one item, a joined list and a repeated one look alike.
      .filter(
        ([name, value]) =>
          !isAlike({ [name]: Array.isArray(value) ? [...value, ...value] : value }),
      )
      .map(([name]) =>
        breaksBoth(`The field ${code(name)} is written another way in ${code(after.type)}.`),
      )
  );
}

function write({ contract, type, media }: Side, value: unknown): string | undefined {
  return exampleText(contract, [type.replace(/;.*/s, ''), media], { value })?.text;
}

function fieldTypes({ contract, media }: Side): Map<string, string> {
  const members = listMembers(valueOf(contract, [media.schema ?? true]).parts, []);
  return new Map(
    members.map(({ name, schemas }) => [name, typesOfValue(valueOf(contract, schemas)).join()]),
  );
}
