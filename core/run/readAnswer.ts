import { kindOf } from '../openapi/requests/mediaTypes';

export interface Answer {
  status: number;
  headers: [name: string, value: string][];
  size: number;
  /** The body as the page shows it. Raw bytes have none. */
  text?: string;
  isJson: boolean;
  /** The text is only the start of the body. */
  isCut: boolean;
}

export const mostShownCharacters = 100_000;

export const headerOf = ({ headers }: Pick<Answer, 'headers'>, name: string): string | undefined =>
  headers.find(([own]) => own === name.toLowerCase())?.[1];

const deepestIndent = 40;
const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s"{}[\],:]+/g;

export function readAnswer(
  response: Pick<Response, 'status' | 'headers'>,
  bytes: ArrayBuffer,
): Answer {
  const whole = textOf(bytes, response.headers.get('content-type') ?? '');
  const isJson = whole !== undefined && isJsonText(whole);
  const start = whole?.slice(0, mostShownCharacters + 1);
  const text = isJson && whole === start ? indentJson(whole) : start;
  return {
    status: response.status,
    headers: [...response.headers],
    size: bytes.byteLength,
    text: text?.slice(0, mostShownCharacters),
    isJson,
    isCut: (text?.length ?? 0) > mostShownCharacters,
  };
}

/** Changes only the space between tokens. Parsing would round numbers and reorder keys. */
export function indentJson(json: string): string {
  let depth = 0;
  const newLine = (step: number): string => {
    depth += step;
    return `\n${'  '.repeat(Math.min(depth, deepestIndent))}`;
  };
  const pieces = (json.match(jsonToken) ?? []).map((token) => {
    if (token === '{' || token === '[') return token + newLine(1);
    if (token === '}' || token === ']') return newLine(-1) + token;
    if (token === ',') return token + newLine(0);
    if (token === ':') return ': ';
    return token.startsWith('"') ? token : token.replace(/\s/g, '');
  });
  return pieces.join('');
}

function textOf(bytes: ArrayBuffer, type: string): string | undefined {
  if (bytes.byteLength > 0 && kindOf(type) === 'binary') return undefined;
  const charset = /;\s*charset="?([\w-]+)/i.exec(type)?.[1] ?? 'utf-8';
  try {
    const text = new TextDecoder(charset, { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

function isJsonText(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
