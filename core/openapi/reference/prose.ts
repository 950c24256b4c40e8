import MarkdownIt from 'markdown-it';
import { say } from '../../texts/say';
import type { ExternalDocs } from '../contract/types';
import type { Html, Part } from './model';
import { isHarmless, readTag, sanitise } from './rawMarkup';

/** Gives the address that a link of a description should have on the page, or '' for none. */
export type LinkResolver = (href: string) => string;

interface Rendering {
  resolveLink: LinkResolver;
  hasMarkup?: boolean;
  /** Set inside a link. It is empty if the link has no address, and so no tag. */
  linkEnd?: Html;
}

// Without blocks of HTML, each tag is judged alone and the Markdown around it still renders.
const markdown = new MarkdownIt({ html: true, linkify: true }).disable('html_block');
// A bare address is a link, as on GitHub, but a file's name or a sample's email address is not.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false }).add('//', null);
const { rules } = markdown.renderer;
export const { escapeHtml } = markdown.utils;

// A description's headings would break the page's outline.
const heading = ['<p><strong>', '</strong></p>'] as const;
const tableTags = ['<div class="table-scroll" tabindex="0"><table>', '</table></div>'] as const;

rules.heading_open = () => heading[0];
rules.heading_close = () => heading[1];
rules.table_open = () => tableTags[0];
rules.table_close = () => tableTags[1];
rules.image = (tokens, index, _options, env) =>
  imageLink(tokens[index]?.attrGet('src'), tokens[index]?.content, env as unknown as Rendering);
rules.link_open = (tokens, index, _options, env) =>
  openLink(tokens[index]?.attrGet('href'), env as unknown as Rendering);
rules.link_close = (_tokens, _index, _options, env) => closeLink(env as unknown as Rendering);
rules.html_inline = (tokens, index, _options, env) => {
  const source = tokens[index]?.content ?? '';
  const html = markupFor(source, env as unknown as Rendering);
  if (html !== undefined) (env as unknown as Rendering).hasMarkup = true;
  return html ?? escapeHtml(source);
};

/** Undefined for what stays text, such as `<token>` or a script. */
function markupFor(source: string, rendering: Rendering): Html | undefined {
  if (source.startsWith('<!--')) return '';
  const tag = readTag(source);
  if (!tag) return undefined;
  const { name, isClosing, attributes } = tag;
  if (/^h[1-6]$/.test(name)) return heading[isClosing ? 1 : 0];
  if (name === 'table') return tableTags[isClosing ? 1 : 0];
  if (name === 'a') return isClosing ? closeLink(rendering) : openLink(attributes.href, rendering);
  if (name === 'img') return imageLink(attributes.src, attributes.alt, rendering);
  return isHarmless(tag) ? `<${isClosing ? '/' : ''}${name}>` : undefined;
}

/** An image would make the reader's browser call another origin, so it becomes a link. */
function imageLink(src: unknown, alt: unknown, rendering: Rendering): Html {
  const label = escapeHtml(String(alt || 'Image'));
  return rendering.linkEnd === undefined ? wrap(linkTag(src, rendering), label) : label;
}

const wrap = (tag: Html, label: Html): Html => (tag ? `${tag}${label}</a>` : label);

function openLink(href: unknown, rendering: Rendering): Html {
  const tag = linkTag(href, rendering);
  rendering.linkEnd = tag && '</a>';
  return tag;
}

function closeLink(rendering: Rendering): Html {
  const { linkEnd = '' } = rendering;
  rendering.linkEnd = undefined;
  return linkEnd;
}

function linkTag(given: unknown, { resolveLink }: Rendering): Html {
  if (typeof given !== 'string' || !markdown.validateLink(markdown.normalizeLink(given))) return '';
  const href = resolveLink(given);
  if (!href) return '';
  const external = /^(https?:)?\/\//i.test(href)
    ? ' target="_blank" rel="noopener noreferrer"'
    : '';
  return `<a href="${escapeHtml(href)}"${external}>`;
}

/** Shared schemas repeat their descriptions. One holds for any page on which its links are the same. */
const rendered = new Map<string, { html: Html; links: [given: string, resolved: string][] }>();

/** A contract's Markdown as one element: a paragraph, or a box of several. Empty for no text. */
export function descriptionHtml(text: string | undefined, resolveLink: LinkResolver): Html {
  if (!text?.trim()) return '';
  const known = rendered.get(text);
  if (known?.links.every(([given, href]) => resolveLink(given) === href)) return known.html;
  const links: [string, string][] = [];
  const html = render(text, (given) => {
    const href = resolveLink(given);
    links.push([given, href]);
    return href;
  });
  rendered.set(text, { html, links });
  return html;
}

function render(text: string, resolveLink: LinkResolver): Html {
  const rendering: Rendering = { resolveLink };
  const raw = markdown.render(text, rendering as never);
  const html = (rendering.hasMarkup ? sanitise(raw) : raw).trim();
  const isOneParagraph = html.startsWith('<p>') && html.indexOf('</p>') === html.length - 4;
  return isOneParagraph || !html ? html : `<div class="description">${html}</div>`;
}

export function prose(text: string | undefined, resolveLink: LinkResolver): Part[] {
  const html = descriptionHtml(text, resolveLink);
  return html ? [{ kind: 'prose', html }] : [];
}

export const code = (text: string): Html => `<code>${escapeHtml(text)}</code>`;

export const link = (href: string, text: string, resolveLink: LinkResolver): Html =>
  wrap(linkTag(href, { resolveLink }), escapeHtml(text));

export const anchorLink = (anchor: string, text: string): Html => link(`#${anchor}`, text, String);

export const note = (html: Html): Part => ({ kind: 'note', role: 'plain', html });

/** Items that are markup already. Empty for none. */
export function list(items: Html[]): Part[] {
  const rows = items.map((item) => `<li>${item}</li>`).join('');
  return rows ? [{ kind: 'prose', html: `<div class="description"><ul>${rows}</ul></div>` }] : [];
}

/** Cells that are markup already. */
export function table(headings: string[], rows: Html[][]): Part[] {
  const row = (tag: string, cells: Html[]): Html =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  const body = rows.map((cells) => row('td', cells)).join('');
  const inner = `<thead>${row('th', headings.map(escapeHtml))}</thead><tbody>${body}</tbody>`;
  return [{ kind: 'prose', html: `<div class="description">${tableTags.join(inner)}</div>` }];
}

/** A name, and then its description if it has one. */
export function named(name: Html, text: string | undefined, resolveLink: LinkResolver): Html {
  const html = descriptionHtml(text, resolveLink).replace(/^<p>(.*)<\/p>$/s, '$1');
  return html ? `${name}: ${html}` : name;
}

export function moreToRead(docs: ExternalDocs | undefined, resolveLink: LinkResolver): Part[] {
  if (!docs?.url) return [];
  const label = docs.description?.trim() || docs.url;
  return [note(`${say('Read more')}: ${link(docs.url, label, resolveLink)}`)];
}
