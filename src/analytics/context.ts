import { getPreference } from '../preferences/store';
import { productOfPath } from '../../core/products/scope';
import { portal } from '../settings/portal';
import type { AnalyticsEvent } from './events';
import { bareAddress } from './scrub';

/** What every event carries. Read as it happens, since the library may load pages later. */
export function contextOf(path: string, baseUrl: string): AnalyticsEvent['properties'] {
  const { clientWidth, clientHeight } = document.documentElement;
  const product = productOfPath(portal.products, path)?.id;
  const referrer = bareAddress(document.referrer);
  return {
    darkMode: getPreference('theme') === 'dark',
    pageTitle: document.title,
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
