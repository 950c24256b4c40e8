import { getPreference } from '../preferences/store';
import { productOfPath } from '../../core/products/scope';
import { portal } from '../settings/portal';
import type { AnalyticsEvent } from './events';
import { siteOf } from './harmless';

/** The search page puts what the reader typed into its title. */
export const titleOf = (path: string): string => (path === '/search' ? 'Search' : document.title);

/** What every event carries. Read as it happens, since the library may load pages later. */
export function contextOf(path: string, baseUrl: string): AnalyticsEvent['properties'] {
  const { clientWidth, clientHeight } = document.documentElement;
  const product = productOfPath(portal.products, path)?.id;
  const referrer = siteOf(document.referrer);
  return {
    darkMode: getPreference('theme') === 'dark',
    pageTitle: titleOf(path),
    windowWidth: clientWidth,
    windowHeight: clientHeight,
    path,
    ...(product && { product }),
    time: Date.now() / 1000,
    $current_url: location.origin + baseUrl + path.slice(1),
    $referrer: referrer ?? '$direct',
    $referring_domain: referrer?.split('/')[2] ?? '$direct',
  };
}
