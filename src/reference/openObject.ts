import siteConfig from '@generated/docusaurus.config';
import { anchorWithin } from '../../core/openapi/anchorWithin';
import { entryFile } from '../../core/pages/blockFiles';
import type { EntryPageFile } from '../../core/pages/entryPage';

const pages = new Map<string, Promise<string>>();

function htmlOf(href: string): Promise<string> {
  const file = entryFile(`/${href.slice(siteConfig.baseUrl.length)}`);
  const html =
    pages.get(href) ??
    fetch(siteConfig.baseUrl + file, { cache: 'no-cache' })
      .then((response): Promise<EntryPageFile> => response.json())
      .then((page) => page.html);
  pages.set(href, html);
  html.catch(() => pages.delete(href));
  return html;
}

/** Replaces the link in a fold by the object's fields, with the anchors that they have there. */
export async function openObject(standIn: HTMLElement): Promise<void> {
  const { leftOut = '', of: direction } = standIn.dataset;
  const href = standIn.querySelector('a')?.getAttribute('href') ?? '';
  const [from, to] = [anchorWithin(leftOut, 'fields'), standIn.closest('.field')?.id ?? ''];
  standIn.ariaBusy = 'true';
  const page = document.createElement('template');
  page.innerHTML = await htmlOf(href).finally(() => (standIn.ariaBusy = null));

  const fields = document.createDocumentFragment();
  const heading = page.content.getElementById(from);
  while (heading?.nextElementSibling?.matches(':not(h2)')) {
    const next = heading.nextElementSibling;
    // The row that was opened has said the object's type and limits.
    if (next.matches('.fields, .choice-heading')) fields.append(next);
    else next.remove();
  }
  if (direction !== 'both') {
    fields
      .querySelectorAll(`[data-only]:not([data-only=${direction}])`)
      .forEach((row) => row.remove());
    fields
      .querySelectorAll('[data-of]')
      .forEach((one) => one.setAttribute('data-of', `${direction}`));
  }
  for (const one of fields.querySelectorAll('[id]')) one.id = to + one.id.slice(from.length);
  for (const link of fields.querySelectorAll('a[href^="#"]')) {
    const hash = link.getAttribute('href') ?? '';
    const isField = hash.startsWith(`#${from}`);
    link.setAttribute('href', isField ? `#${to}${hash.slice(from.length + 1)}` : href + hash);
  }
  if (fields.firstChild) standIn.replaceWith(fields);
}

/** Opens the objects that an anchor lies in, from the outermost, until it is on the page. */
export async function openObjectsAround(anchor: string): Promise<void> {
  const tried = new Set<HTMLElement>();
  while (!document.getElementById(anchor)) {
    const around = [...document.querySelectorAll<HTMLElement>('[data-left-out]')].filter(
      (one) => !tried.has(one) && anchor.startsWith(`${one.closest('.field')?.id}-`),
    );
    if (around.length === 0) return;
    around.forEach((one) => tried.add(one));
    await Promise.all(around.map(openObject));
  }
}
