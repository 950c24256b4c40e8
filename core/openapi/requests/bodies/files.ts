import { Anchors } from '../../contract/anchors';
import { extensionOf, kindOf } from '../mediaTypes';
import type { Upload } from '../request';
import type { SchemaView } from './SchemaView';

/** The encoding, such as base64, in which a string holds bytes as text. */
export function textEncodingOf(schema: SchemaView): string | undefined {
  const isBase64 = ['byte', 'base64'].includes(schema.keyword('format') ?? '');
  return schema.keyword('contentEncoding') ?? (isBase64 ? 'base64' : undefined);
}

/** Whether raw bytes belong here. 3.0 says so with a format, and later versions with no type. */
export function isFile(value: unknown, schema: SchemaView, type: string | undefined): boolean {
  if (textEncodingOf(schema) !== undefined) return false;
  if (schema.keyword('format') === 'binary') return true;
  const stated = type ?? schema.keyword('contentMediaType');
  if (stated !== undefined && kindOf(stated) === 'binary') return true;
  return schema.isDescribed && schema.types.length === 0 && (value ?? null) === null;
}

/** Gives each file of one request a name of its own. */
export class Uploads {
  private readonly names = new Anchors();

  add(field: string, type: string): Upload {
    const stem = field.replace(/\W+/g, '-').replace(/^-|-$/g, '') || 'file';
    return { file: `${this.names.claim(stem)}.${extensionOf(type)}` };
  }
}
