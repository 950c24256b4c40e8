/** A piece of code, and its class in src/blocks/code.css if it has a colour. */
export type Piece = [text: string, colour?: string];

const keywords =
  'import|from|package|const|var|val|await|new|func|fun|defer|if|with|as|public|static|class|void|throws|try|return';
const quoted = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;

const rules: [colour: string, pattern: string][] = [
  ['c', String.raw`^[ \t]*(?:#|//) .*`],
  ['p', `${quoted}(?=:)`],
  ['s', `"""[^]*?"""|${quoted}|'[^']*'|\`[^\`]*\``],
  ['n', String.raw`-?\b\d[\d.]*(?:[eE][+-]?\d+)?\b|\b(?:true|false|null|True|False|None|nil)\b`],
  ['k', String.raw`\b(?:${keywords})\b`],
  ['f', String.raw`^curl\b|\b\w+(?=\()`],
];
const anyRule = new RegExp(rules.map(([, pattern]) => `(${pattern})`).join('|'), 'gm');

/**
 * Colours JSON and request samples that are written in the browser. The build uses Prism, which
 * with these languages would take a fifth of all that the first Run may download.
 */
export function colour(code: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const match of code.matchAll(anyRule)) {
    const rule = rules[match.slice(1).findIndex((group) => group !== undefined)];
    pieces.push([code.slice(end, match.index)], [match[0], rule?.[0]]);
    end = match.index + match[0].length;
  }
  return [...pieces, [code.slice(end)]];
}
