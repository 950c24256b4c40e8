import { sanitize, type Schema } from 'hast-util-sanitize';
import { toHtml } from 'hast-util-to-html';
import { isTag, parseFragment, textOf } from '../../pages/html';
import type { Html } from './model';

/** The tags that a description may use as they are. Each loses its attributes. */
const harmless =
  'b blockquote br code dd del div dl dt em hr i kbd li ol p pre s small span strong sub sup tbody td tfoot th thead tr u ul'.split(
    ' ',
  );

const allowed: Schema = {
  tagNames: [...harmless, 'a', 'table'],
  attributes: {
    a: ['href', 'target', 'rel'],
    code: ['className'],
    div: [['className', 'table-scroll'], 'tabIndex'],
    ol: ['start'],
  },
  protocols: { href: ['http', 'https', 'mailto', 'tel'] },
  ancestors: {},
  clobber: [],
  required: {},
};

export interface RawTag {
  name: string;
  isClosing: boolean;
  attributes: Record<string, unknown>;
}

/** One tag of a description's own HTML. Undefined for a comment or a declaration. */
export function readTag(source: string): RawTag | undefined {
  const [, slash, name, rest] = /^<(\/?)([\w-]+)(.*)$/s.exec(source) ?? [];
  if (!name) return undefined;
  const [parsed] = parseFragment(`<span${rest}`);
  const attributes = isTag(parsed, 'span') ? parsed.properties : {};
  return { name: name.toLowerCase(), isClosing: slash === '/', attributes };
}

export const isHarmless = ({ name }: RawTag): boolean => harmless.includes(name);

/** Closes what a description left open, so that it cannot reach into the page around it. */
export function sanitise(html: Html): Html {
  const children = parseFragment(html).filter(
    (node) => !isTag(node, 'p') || textOf(node).trim() !== '',
  );
  return toHtml(sanitize({ type: 'root', children }, allowed));
}
