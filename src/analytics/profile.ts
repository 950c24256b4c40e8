import type { Mixpanel } from 'mixpanel-browser';
import { getPreference } from '../preferences/store';
import { portal } from '../settings/portal';
import type { AnalyticsEvent } from './events';

/**
 * Nobody signs in, so a profile describes one browser and a group is a product whose pages it read.
 * Returns the function that brings both up to date after an event.
 */
export function createProfile(mixpanel: Mixpanel): (event: AnalyticsEvent) => void {
  const joined = new Set<string>();
  let sentPreferences = '';
  // Profile updates wait for identify(). Given the id it already has, the library invents no user.
  mixpanel.identify(mixpanel.get_distinct_id());

  return (event) => {
    const preferences = {
      darkMode: getPreference('theme') === 'dark',
      selectedProduct: getPreference('product'),
      environment: getPreference('environment'),
      language: getPreference('language'),
      platform: getPreference('platform'),
    };
    if (JSON.stringify(preferences) !== sentPreferences) {
      sentPreferences = JSON.stringify(preferences);
      mixpanel.people.set(preferences);
    }

    const product = portal.products.find(({ id }) => id === event.properties.product);
    if (product && !joined.has(product.id)) {
      joined.add(product.id);
      mixpanel.people.union({ product: [product.id] });
      mixpanel.get_group('product', product.id).set({ $name: product.name });
    }
  };
}
