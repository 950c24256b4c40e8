import { regExpOf } from './regExpOf';

/** From the places in a text where a piece of a pattern may start, to those where it may end. */
type Piece = (starts: Set<number>, search: Search) => Set<number>;

interface Search {
  text: string;
  stepsLeft: number;
}

/** At most, several passes over the longest text that a request can hold. */
const mostSteps = (text: string): number => Math.min(5_000_000, 50_000 + 2000 * text.length);

/** A group's opening, a count, an escape, a class or one character. */
const tokensOf = (isUnicode: boolean): RegExp =>
  new RegExp(
    [
      /\((?:\?(?:[:=!]|<[=!]|<[^>]+>))?/,
      /(?:[*+?]|\{\d+(?:,\d*)?\})\??/,
      ...(isUnicode ? [/\\[pPu]\{[^}]*\}/, /\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w/] : []),
      /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|k<[^>]+>|\d+|[^])/,
      /\[(?:\\[^]|[^\]\\])*\]/,
      /[^]/,
    ]
      .map(({ source }) => source)
      .join('|'),
    isUnicode ? 'gu' : 'g',
  );

const compiled = new Map<string, Piece | undefined>();

/**
 * Whether a schema's pattern is found in a text. A RegExp tries one way to match after another,
 * which can take years, and a page cannot interrupt it. This follows all of them at once, and
 * leaves only single characters to RegExp. What it cannot judge passes: a pattern of another
 * dialect, the text that a backreference repeats, and a search of more than `mostSteps`.
 */
export function matchesPattern(pattern: string, text: string): boolean {
  try {
    if (!compiled.has(pattern)) compiled.set(pattern, compile(pattern));
    const starts =
      pattern.startsWith('^') && !pattern.includes('|') ? new Set([0]) : placesIn(text);
    return compiled.get(pattern)?.(starts, { text, stepsLeft: mostSteps(text) }).size !== 0;
  } catch (error) {
    if ((error as Error).name === 'RangeError') return true;
    throw error;
  }
}

function placesIn(text: string): Set<number> {
  const places = new Set([0]);
  let at = 0;
  for (const character of text) places.add((at += character.length));
  return places;
}

function compile(pattern: string): Piece | undefined {
  const flags = regExpOf(pattern)?.flags;
  // Only newer engines read a group that sets flags, and a page must judge as the build did.
  if (flags === undefined || /\(\?[ims-]+:/.test(pattern)) return undefined;
  const tokens = [...(pattern.match(tokensOf(flags === 'u')) ?? [])].reverse();

  function readOptions(): Piece {
    let pieces: Piece[] = [];
    const options = [pieces];
    for (let token = tokens.pop(); token !== undefined && token !== ')'; token = tokens.pop()) {
      const count = countOf(token);
      if (token === '|') options.push((pieces = []));
      else if (count) pieces.push(repeated(pieces.pop() as Piece, ...count));
      else if (token.startsWith('(')) pieces.push(group(token, readOptions()));
      else if (/^\\([1-9]|k<)/.test(token)) pieces.push(anyText);
      else pieces.push(single(new RegExp(token, `${flags}y`)));
    }
    return (starts, search) =>
      new Set(options.flatMap((all) => [...all.reduce((at, piece) => piece(at, search), starts)]));
  }
  return readOptions();
}

function countOf(token: string): [fewest: number, most: number] | undefined {
  if (/^[*+?]/.test(token)) return [Number(token[0] === '+'), token[0] === '?' ? 1 : Infinity];
  const [, fewest, most = fewest] = /^\{(\d+)(?:,(\d*))?\}/.exec(token) ?? [];
  return fewest === undefined ? undefined : [Number(fewest), most ? Number(most) : Infinity];
}

function spend(search: Search, steps: number): void {
  search.stepsLeft -= steps + 1;
  if (search.stepsLeft < 0) throw new RangeError('The search is too long.');
}

const single =
  (sticky: RegExp): Piece =>
  (starts, search) => {
    spend(search, starts.size);
    const ends = new Set<number>();
    for (const start of starts) {
      sticky.lastIndex = start;
      if (sticky.test(search.text)) ends.add(sticky.lastIndex);
    }
    return ends;
  };

const repeated =
  (piece: Piece, fewest: number, most: number): Piece =>
  (starts, search) => {
    let latest = starts;
    for (let count = 0; count < fewest && latest.size > 0; count++) {
      spend(search, latest.size);
      latest = piece(latest, search);
    }
    const ends = new Set(latest);
    for (let count = fewest; count < most && latest.size > 0; count++) {
      latest = new Set([...piece(latest, search)].filter((end) => !ends.has(end)));
      for (const end of latest) ends.add(end);
    }
    return ends;
  };

const anyText = repeated(single(/[^]/y), 0, Infinity);

function group(opening: string, inner: Piece): Piece {
  const [, isBehind, sign] = /^\(\?(<?)([=!])/.exec(opening) ?? [];
  if (!sign) return inner;
  return (starts, search) => {
    spend(search, isBehind ? search.text.length : starts.size);
    const ends = isBehind ? inner(placesIn(search.text), search) : undefined;
    const isFound = (at: number): boolean => ends?.has(at) ?? inner(new Set([at]), search).size > 0;
    return new Set([...starts].filter((at) => isFound(at) === (sign === '=')));
  };
}
