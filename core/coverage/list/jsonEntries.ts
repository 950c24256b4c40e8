import { parse } from 'lossless-json';
import { quoted, type Entry, type Findings } from './findings';

export function jsonEntries(text: string, findings: Findings): Entry[] {
  let list: unknown;
  try {
    // Unlike JSON.parse, it gives every mistake a position, and refuses two values for one key.
    list = parse(text, null, Number);
  } catch (error) {
    const [, cause, position] = /^(.*) at position (\d+)$/s.exec((error as Error).message) ?? [];
    if (!cause) findings.refuse('is nested too deeply to be a provider list.');
    const lines = text.slice(0, Number(position)).split('\n');
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    findings.refuse(`${place}: not valid JSON. ${cause.slice(0, 200)}.`);
  }
  if (!Array.isArray(list)) findings.refuse('must hold a JSON array of provider records.');
  findings.checkCount(list.length);
  return list.map((record, index) => {
    const name = typeof record?.name === 'string' ? ` (${quoted(record.name)})` : '';
    return { record, place: (path) => `provider ${index + 1}${name}${path && `, ${path}`}` };
  });
}
