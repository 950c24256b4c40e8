import { createRequire } from 'node:module';
import { Prism } from 'prism-react-renderer';
import type { TokenStream } from 'prismjs';

// Prism's grammar files register themselves on a global.
Object.assign(globalThis, { Prism });
for (const grammar of ['bash', 'gradle', 'dart', 'java']) {
  createRequire(__filename)(`prismjs/components/prism-${grammar}`);
}
Reflect.deleteProperty(globalThis, 'Prism');

/** Six colours. Other tokens get no element, which keeps a long reference page's DOM small. */
const classes: Record<string, string> = {
  comment: 'c',
  keyword: 'k',
  annotation: 'k',
  string: 's',
  'string-literal': 's',
  'template-string': 's',
  'triple-quoted-string': 's',
  'attr-value': 's',
  number: 'n',
  boolean: 'n',
  null: 'n',
  function: 'f',
  tag: 'f',
  property: 'p',
  'string-property': 'p',
};

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Code as HTML. A language that Prism does not know stays plain. */
export function highlight(code: string, language: string): string {
  const grammar = Prism.languages[language];
  return toHtml(typeof grammar === 'object' ? Prism.tokenize(code, grammar) : code, false);
}

function toHtml(stream: TokenStream, isColoured: boolean): string {
  if (typeof stream === 'string') return escapeHtml(stream);
  if (Array.isArray(stream)) return stream.map((token) => toHtml(token, isColoured)).join('');
  const name = isColoured ? undefined : classes[stream.type];
  const inner = toHtml(stream.content, isColoured || name !== undefined);
  return name ? `<span class="${name}">${inner}</span>` : inner;
}
