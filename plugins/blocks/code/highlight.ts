import { Prism } from 'prism-react-renderer';
import type { TokenStream } from 'prismjs';
import { grammarOf } from './grammars';

/** A few colours. Other tokens get no element, which keeps a long reference page's DOM small. */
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
  key: 'p',
  'header-name': 'p',
  method: 'k',
  'status-code': 'n',
  'inserted-sign': 's',
  'deleted-sign': 'd',
};

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Code as HTML. A language that Prism does not know stays plain. */
export function highlight(code: string, language: string): string {
  const grammar = grammarOf(language);
  return toHtml(grammar ? Prism.tokenize(code, grammar) : code, false);
}

function toHtml(stream: TokenStream, isColoured: boolean): string {
  if (typeof stream === 'string') return escapeHtml(stream);
  if (Array.isArray(stream)) return stream.map((token) => toHtml(token, isColoured)).join('');
  const name = isColoured ? undefined : classes[stream.type];
  const inner = toHtml(stream.content, isColoured || name !== undefined);
  return name ? `<span class="${name}">${inner}</span>` : inner;
}
