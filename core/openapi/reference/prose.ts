import MarkdownIt from 'markdown-it';
import type { Html, Part } from './model';

/** Gives the address that a link of a description should have on the page. */
export type LinkResolver = (href: string) => string;

// With `html` off, markup in a description is shown as text. Script addresses are never linked.
const markdown = new MarkdownIt({ html: false });
const { rules } = markdown.renderer;
const { escapeHtml } = markdown.utils;

// A description's headings would break the page's outline.
rules.heading_open = () => '<p><strong>';
rules.heading_close = () => '</strong></p>';
rules.table_open = () => '<div class="table-scroll" tabindex="0"><table>';
rules.table_close = () => '</table></div>';
// An image would make the reader's browser call another origin, so it becomes a link.
rules.image = (tokens, index, _options, env) =>
  `${linkTag(tokens[index]?.attrGet('src'), env)}${escapeHtml(tokens[index]?.content || 'Image')}</a>`;
rules.link_open = (tokens, index, _options, env) => linkTag(tokens[index]?.attrGet('href'), env);

function linkTag(given: unknown, env: unknown): Html {
  const href = (env as { resolveLink: LinkResolver }).resolveLink(String(given));
  const external = /^(https?:)?\/\//i.test(href)
    ? ' target="_blank" rel="noopener noreferrer"'
    : '';
  return `<a href="${escapeHtml(href)}"${external}>`;
}

/** A contract's Markdown as one element: a paragraph, or a box of several. Empty for no text. */
export function descriptionHtml(text: string | undefined, resolveLink: LinkResolver): Html {
  if (!text?.trim()) return '';
  const html = markdown.render(text, { resolveLink }).trim();
  const isOneParagraph = html.startsWith('<p>') && html.indexOf('</p>') === html.length - 4;
  return isOneParagraph ? html : `<div class="description">${html}</div>`;
}

export function prose(text: string | undefined, resolveLink: LinkResolver): Part[] {
  const html = descriptionHtml(text, resolveLink);
  return html ? [{ kind: 'prose', html }] : [];
}

export const code = (text: string): Html => `<code>${escapeHtml(text)}</code>`;

export const anchorLink = (anchor: string, text: string): Html =>
  `<a href="#${escapeHtml(anchor)}">${escapeHtml(text)}</a>`;
