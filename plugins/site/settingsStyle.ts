import type { HtmlTagObject } from '@docusaurus/types';
import { valuesOf } from '../../core/preferences/preferences';
import type { Portal, ProductSettings } from '../../core/settings/portal';

/** The rules that depend on settings: each product's accent, and what each preference shows. */
export function settingsStyle({ products, isHosted }: Portal): HtmlTagObject {
  const [first, last] = [products[0], products.at(-1)].map((one) => `var(--accent-of-${one?.id})`);
  const defaults = `:root{--accent:${first};--first-accent:${first};--last-accent:${last}}`;
  const choices = (['environment', 'language', 'platform'] as const).flatMap((name) =>
    valuesOf(name).map((value) => {
      const chosen = `html[data-${name}=${value}]`;
      const others = `${chosen} [data-for-${name}]:not([data-for-${name}~=${value}]){display:none}`;
      // A request has one panel for all languages, which followLanguage fills.
      return `${chosen} [data-choose=${name}][value=${value}]{--chosen:1}${name === 'language' ? '' : others}`;
    }),
  );
  return {
    tagName: 'style',
    innerHTML: [...(isHosted ? [] : [defaults, ...products.map(productRules)]), ...choices].join(
      '',
    ),
  };
}

function productRules({ id, accent: { light, dark } }: ProductSettings): string {
  const [color, selected] = [`--accent-of-${id}`, `:root[data-product=${id}]`];
  return [
    `:root{${color}:${light}}@media screen{:root[data-theme=dark]{${color}:${dark}}}`,
    `${selected},[data-accent=${id}]{--accent:var(${color})}`,
    // On a page of no product, the header marks the selected one and shows its tabs.
    `${selected} #site-header:not([data-accent]) [data-accent=${id}]{background:var(--accent-soft);color:var(--accent)}`,
    `${selected} [data-tabs-of]:not([data-tabs-of=${id}]){display:none}`,
  ].join('');
}
