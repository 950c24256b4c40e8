import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { limits, type Findings } from './findings';

/** The text of a file in any usual encoding, with "\n" for every line end. */
export function readText(file: string, findings: Findings): string {
  const bytes = readBytes(file, findings);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) {
    findings.refuse('is a workbook or an archive. Save the sheet as CSV.');
  }
  const encoding = encodingOf(bytes);
  // Without `stream`, some Node releases read windows-1252 as Latin-1 and lose characters like €.
  const decoder = new TextDecoder(encoding);
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0'))
    findings.refuse('holds a NUL character, which text does not. Save it as UTF-8 text.');
  if (encoding === 'windows-1252') {
    findings.note('is not UTF-8 and was read as Windows-1252. Check the names with accents.');
  }
  const clean = text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
  // A code fence that was pasted along would pass for a provider's name.
  return clean.replace(/^```\w*$/gm, '');
}

function readBytes(file: string, findings: Findings): Buffer {
  let reason = `is larger than the limit of ${limits.megabytes} MB.`;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) reason = 'is not a file. Give a JSON or CSV file.';
    else if (stats.size <= limits.megabytes * 1e6) return readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    reason = code === 'ENOENT' ? 'there is no such file.' : `cannot be read (${code}).`;
  }
  return findings.refuse(reason);
}

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // In UTF-16, one half of every ASCII character is zero.
  const start = bytes.subarray(0, 4096);
  const isMostlyZero = (half: number): boolean =>
    start.filter((byte, at) => byte === 0 && at % 2 === half).length >
    Math.max(1, start.length / 8);
  if (isMostlyZero(1)) return 'utf-16le';
  if (isMostlyZero(0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
