import MarkdownIt from 'markdown-it';
import type { ReactNode } from 'react';

// With `html` off, markup in a description is shown as text; script addresses are never linked.
const markdown = new MarkdownIt({ html: false });
const { rules } = markdown.renderer;
const { escapeHtml } = markdown.utils;

// A description's headings would break the page's outline.
rules.heading_open = () => '<p><strong>';
rules.heading_close = () => '</strong></p>';
rules.table_open = () => '<div class="table-scroll" tabindex="0"><table>';
rules.table_close = () => '</table></div>';
// An image would make the reader's browser call another origin, so it becomes a link.
rules.image = (tokens, index) =>
  `${linkTag(String(tokens[index]?.attrGet('src')))}${escapeHtml(tokens[index]?.content || 'Image')}</a>`;
rules.link_open = (tokens, index) => linkTag(String(tokens[index]?.attrGet('href')));

function linkTag(href: string): string {
  const external = /^(https?:)?\/\//i.test(href)
    ? ' target="_blank" rel="noopener noreferrer"'
    : '';
  return `<a href="${escapeHtml(href)}"${external}>`;
}

export function Description({ text }: { text: string | undefined }): ReactNode {
  if (!text?.trim()) return null;
  const html = markdown.render(text).trim();
  const isOneParagraph = html.startsWith('<p>') && html.indexOf('</p>') === html.length - 4;
  return isOneParagraph ? (
    <p dangerouslySetInnerHTML={{ __html: html.slice(3, -4) }} />
  ) : (
    <div className="description" dangerouslySetInnerHTML={{ __html: html }} />
  );
}
