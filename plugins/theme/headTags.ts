import path from 'node:path';
import type { HtmlTagObject } from '@docusaurus/types';
import type { Portal } from '../../core/settings/portal';

const ownFonts = {
  text: { '100 900': 'fonts/inter.woff2' },
  code: { '100 900': 'fonts/jetbrains-mono.woff2' },
};

/** A busy browser would paint the header half parsed, and its buttons would then move. */
export const wholeHeaderTag: HtmlTagObject = {
  tagName: 'link',
  attributes: { rel: 'expect', href: '#site-header', blocking: 'render' },
};

/** The `favicon` option's tag can vanish during hydration, and Chromium then asks for /favicon.ico. */
export function iconTag({ logo, favicon = logo }: Portal, baseUrl: string): HtmlTagObject {
  const href = URL.canParse(favicon) ? favicon : path.posix.join(baseUrl, favicon);
  return { tagName: 'link', attributes: { rel: 'icon', href } };
}

/** Preloaded and `optional`: a font that comes late is skipped, so text never shifts. */
export function fontTags({ fonts }: Portal, baseUrl: string): HtmlTagObject[] {
  return (['text', 'code'] as const).flatMap((use) =>
    Object.entries(fonts[use] ?? ownFonts[use]).flatMap(([weight, file]) => {
      const href = baseUrl + encodeURI(file);
      return [
        {
          tagName: 'link',
          attributes: { rel: 'preload', as: 'font', crossorigin: 'anonymous', href },
        },
        {
          tagName: 'style',
          innerHTML: `@font-face{font-family:"Portal ${use}";font-weight:${weight};font-display:optional;src:url("${href}")}`,
        },
      ];
    }),
  );
}

/** `npm run dev` starts a new server for changed settings, whose code an open page cannot swap in. */
export const reloadAfterRestart: HtmlTagObject = {
  tagName: 'script',
  innerHTML: `{let wasClosed=false;addEventListener('message',({data})=>{
wasClosed||=data?.type==='webpackClose';
if(wasClosed&&/^webpack(Ok|Warnings|Errors)$/.test(data?.type))location.reload()})}`,
};
