import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { decode } from 'iconv-lite';

/** The encodings that editors and spreadsheets save in. UTF-16 has a zero in each ASCII letter. */
export function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16' | 'windows-1252' {
  if (/\0[^\0]\0/.test(bytes.toString('latin1', 0, 65_536))) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Text without a byte order mark, and with "\n" for every line end. */
export function decodeText(bytes: Buffer): string {
  return decode(bytes, encodingOf(bytes))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\r?\n|\r/g, '\n');
}

export const readText = (file: string): string => decodeText(readFileSync(file));
