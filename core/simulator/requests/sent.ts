import { Refusal } from '../answers/Refusal';
import { limits } from '../limits';

/** One value as it came, before a schema gives it a type. */
export interface Text {
  text: string;
  /** The text cut at its separators, which is done before they are decoded. */
  items: string[];
  /** Then `text` is the file's name. */
  isFile?: boolean;
}

export type Pair = [name: string, value: Text];

/** All that came under one name: its own values, and those of the names in brackets after it. */
export interface Sent {
  texts: Text[];
  children: Map<string, Sent>;
}

export const sentAs = (...texts: Text[]): Sent => ({ texts, children: new Map() });

export const plainText = (text: string): Text => ({ text, items: text.split(',') });

export const encodedText = (raw: string): Text => ({
  text: decode(raw),
  items: raw.split(',').map(decode),
});

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function splitPair(pair: string): [name: string, text: string] {
  const [name = '', ...rest] = pair.split('=');
  return [name, rest.join('=')];
}

/** A query or an application/x-www-form-urlencoded body. */
export function formPairs(form: string): Pair[] {
  return form
    .replaceAll('+', ' ')
    .split('&')
    .filter(Boolean)
    .map(splitPair)
    .map(([name, raw]) => [decode(name), encodedText(raw)]);
}

/** The names and values of the Cookie header, still encoded. */
export function cookiesOf(request: Request): [name: string, raw: string][] {
  return request.headers.get('cookie')?.split(/; */).map(splitPair) ?? [];
}

export function tooLarge(most: string): Refusal {
  return new Refusal(413, 'too-large', `The simulator takes a body of at most ${most}.`);
}

/** Files a value under a path of names. An empty name, as in `tags[]`, is the next of a list. */
export function add(root: Sent, path: string[], text: Text): void {
  if (path.length > limits.requestNesting) throw tooLarge(`${limits.requestNesting} levels`);
  let node = root;
  path.forEach((given, depth) => {
    const { children } = node;
    // `lines[][a]=1&lines[][b]=2` is one item, and the next begins where a field comes again.
    const field = path[depth + 1];
    const last = children.get(String(children.size - 1));
    const goesOn = field && last && (!last.children.has(field) || depth + 2 < path.length);
    const name = given || depth === 0 ? given : String(children.size - (goesOn ? 1 : 0));
    node = children.get(name) ?? sentAs();
    children.set(name, node);
  });
  node.texts.push(text);
}
