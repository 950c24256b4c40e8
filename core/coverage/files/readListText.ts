import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../files/readText';
import { limits, type Findings } from '../list/findings';

/** The text of a provider list, unless the file is too large or is no text at all. */
export function readListText(file: string, findings: Findings): string {
  const bytes = readBytes(file, findings);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) {
    findings.refuse('is a workbook or an archive. Save the sheet as CSV.');
  }
  const text = decodeText(bytes);
  if (text.includes('\0'))
    findings.refuse('holds a NUL character, which text does not. Save it as UTF-8 text.');
  if (!isUtf8(bytes) && !bytes.includes(0)) {
    findings.note('is not UTF-8 and was read as Windows-1252. Check the names with accents.');
  }
  // A code fence that was pasted along would pass for a provider's name.
  return text.replace(/^```\w*$/gm, '');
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
