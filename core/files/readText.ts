import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';

/** UTF-8, UTF-16 with its byte order mark, or Windows-1252, with "\n" for every line end. */
export function decodeText(bytes: Buffer): string {
  // Three bytes hold the mark. Further on, the library would obey a <meta charset> in a sample.
  const defaultEncoding = isUtf8(bytes) ? 'utf-8' : 'windows-1252';
  return decodeBuffer(bytes, { maxBytes: 3, defaultEncoding }).replace(/\r\r?\n|\r/g, '\n');
}

export const readText = (file: string): string => decodeText(readFileSync(file));
