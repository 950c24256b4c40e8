import path from 'node:path';
import type { HtmlTagObject } from '@docusaurus/types';
import type { Portal } from '../../core/settings/portal';

const fonts = { Inter: 'inter', 'JetBrains Mono': 'jetbrains-mono' };

/** A busy browser would paint the header half parsed, and its buttons would then move. */
export const wholeHeaderTag: HtmlTagObject = {
  tagName: 'link',
  attributes: { rel: 'expect', href: '#site-header', blocking: 'render' },
};

/** The `favicon` option's tag can vanish during hydration, and Chromium then asks for /favicon.ico. */
export function iconTag({ logo }: Portal, baseUrl: string): HtmlTagObject {
  const href = URL.canParse(logo) ? logo : path.posix.join(baseUrl, logo);
  return { tagName: 'link', attributes: { rel: 'icon', href } };
}

/** Preloaded and `optional`: a font that comes late is skipped, so text never shifts. */
export function fontTags(baseUrl: string): HtmlTagObject[] {
  return Object.entries(fonts).flatMap(([family, file]) => {
    const href = `${baseUrl}fonts/${file}.woff2`;
    return [
      {
        tagName: 'link',
        attributes: {
          rel: 'preload',
          as: 'font',
          type: 'font/woff2',
          crossorigin: 'anonymous',
          href,
        },
      },
      {
        tagName: 'style',
        innerHTML: `@font-face{font-family:"${family} Variable";font-weight:100 900;font-display:optional;src:url(${href})}`,
      },
    ];
  });
}
