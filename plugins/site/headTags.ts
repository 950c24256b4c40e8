import path from 'node:path';
import type { HtmlTagObject } from '@docusaurus/types';
import { dropHtmlEnding } from './dropHtmlEnding';
import { reflectPreferences, restorePreferences } from '../../core/preferences/beforePaint';
import { storageKeys, valuesOf, type PreferenceName } from '../../core/preferences/preferences';
import { beginLazyLayout } from '../../src/scrolling/lazyLayout';
import type { SiteConfig } from '../../core/settings/siteConfig';

const names = Object.keys(storageKeys) as PreferenceName[];
const fonts = { Inter: 'inter', 'JetBrains Mono': 'jetbrains-mono' };

const script = (innerHTML: string): HtmlTagObject => ({ tagName: 'script', innerHTML });

export function restoreScript(): HtmlTagObject {
  const stored = names.map((name) => [name, storageKeys[name], valuesOf(name)]);
  return script(`(${restorePreferences})(${JSON.stringify(stored)})`);
}

export function addressScript(): HtmlTagObject {
  return script(`(${dropHtmlEnding})()`);
}

export function lazyLayoutScript(): HtmlTagObject {
  return script(`(${beginLazyLayout})()`);
}

export function reflectScript(): HtmlTagObject {
  return script(`(${reflectPreferences})()`);
}

/** A busy browser would paint the header half parsed, and its buttons would then move. */
export const wholeHeaderTag: HtmlTagObject = {
  tagName: 'link',
  attributes: { rel: 'expect', href: '#site-header', blocking: 'render' },
};

/** The `favicon` option's tag can vanish during hydration, and Chromium then asks for /favicon.ico. */
export function iconTag({ logo }: SiteConfig, baseUrl: string): HtmlTagObject {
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

/** The rules that depend on settings: the accents, and what each preference's value shows. */
export function settingsStyle({ colors }: SiteConfig): HtmlTagObject {
  const accents = Object.entries(colors).map(
    ([product, { light, dark }]) =>
      `:root{--${product}:${light}}@media screen{:root[data-theme=dark]{--${product}:${dark}}}`,
  );
  const choices = (['environment', 'language', 'platform'] as const).flatMap((name) =>
    valuesOf(name).map(
      (value) =>
        `html[data-${name}=${value}] [data-choose=${name}][value=${value}]{--chosen:1}` +
        `html[data-${name}=${value}] [data-for-${name}]:not([data-for-${name}~=${value}]){display:none}`,
    ),
  );
  return { tagName: 'style', innerHTML: [...accents, ...choices].join('') };
}
