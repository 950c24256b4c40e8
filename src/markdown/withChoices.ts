import { translationFile } from '../../core/pages/blockFiles';
import { Frame } from '../blocks/Frame';
import { fetchText } from './copyText';

interface Site {
  baseUrl: string;
  defaultLanguage: string;
}

const fence = /^([ >]*)(`{3,})[^\n`]*\n([^]*?)\n\1\2$/gm;

/** A Markdown copy shows the defaults. This gives its samples the language and host on the page. */
export async function withChoices(markdown: string, site: Site): Promise<string> {
  const blocks = [...document.querySelectorAll<HTMLElement>('article [data-block]')];
  const pairs = await Promise.all(blocks.map((block) => panelsByDefault(block, site)));
  const shown = new Map(pairs.flat());
  return markdown.replace(fence, (whole, margin: string, ticks: string, body: string) => {
    const lines = body.split('\n').map((line) => line.slice(margin.length));
    const code = shown.get(lines.join('\n'))?.firstElementChild;
    if (!code) return whole;
    const start = ticks + code.className.replace('language-', '');
    return [start, ...code.textContent.split('\n'), ticks]
      .map((line) => (line ? margin + line : margin.trimEnd()))
      .join('\n');
  });
}

/** Each panel that follows a choice, by the text that it has when nothing is chosen. */
async function panelsByDefault(block: HTMLElement, site: Site): Promise<[string, Element][]> {
  const requests = [...block.querySelectorAll<HTMLElement>('pre[data-for-language]')];
  if (requests.length === 0) {
    const snippets = [...block.querySelectorAll<HTMLElement>('.code > pre')].filter((pre) =>
      pre.matches('[data-edited], :has([data-host])'),
    );
    return snippets.map((pre) => [sandboxText(pre), pre]);
  }
  const { language, environment, servers } = document.documentElement.dataset;
  if (
    language === site.defaultLanguage &&
    environment === 'sandbox' &&
    !servers &&
    !block.querySelector('[data-edited]')
  )
    return [];
  const file = await fetchText(
    site.baseUrl + translationFile(block.dataset.block ?? '', site.defaultLanguage),
  );
  const defaults = JSON.parse(file) as string[];
  return requests.map((pre, index) => {
    const original = document.createElement('pre');
    original.innerHTML = defaults[index] ?? '';
    return [original.textContent, pre];
  });
}

function sandboxText(pre: HTMLElement): string {
  const copy = document.createElement('pre');
  copy.innerHTML = Frame.of(pre).builtHtml(pre);
  for (const host of copy.querySelectorAll<HTMLElement>('[data-sandbox]'))
    host.textContent = host.dataset.sandbox ?? '';
  return copy.textContent;
}
