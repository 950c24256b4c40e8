import { quoted, type Entry, type Findings } from './findings';

export function jsonEntries(text: string, findings: Findings): Entry[] {
  let list: unknown;
  try {
    list = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const cause = message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '');
    findings.refuse(`${placeOf(text, faultOffset(text, message))}: not valid JSON. ${cause}.`);
  }
  if (!Array.isArray(list)) findings.refuse('must hold a JSON array of provider records.');
  findings.checkCount(list.length);
  findRepeatedKeys(text, findings);
  return list.map((record, index) => {
    const name = typeof record?.name === 'string' ? ` (${quoted(record.name)})` : '';
    return { record, place: (path) => `provider ${index + 1}${name}${path && `, ${path}`}` };
  });
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** V8 gives no position for an unexpected token: it ends the shortest text that has one. */
function faultOffset(text: string, message: string): number {
  const stated = / at position (\d+)/.exec(message);
  if (stated) return Number(stated[1]);
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (hasUnexpectedToken(text.slice(0, middle + 1))) high = middle;
    else low = middle + 1;
  }
  return low;
}

function hasUnexpectedToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return (error as Error).message.startsWith('Unexpected token');
  }
}

/** JSON.parse keeps the last of two equal keys and says nothing. */
function findRepeatedKeys(text: string, findings: Findings): void {
  const open: Set<string>[] = [];
  for (const match of text.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[{}]/g)) {
    const [token, key = '', colon] = match;
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon && open.at(-1)?.has(key)) {
      findings.problem(`${placeOf(text, match.index)}: ${quoted(key)} is given twice.`);
    } else if (colon) open.at(-1)?.add(key);
  }
}
