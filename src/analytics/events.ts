import type { Activity } from '../activity/activity';
import { harmlessLink, harmlessWords } from './harmless';

/** Every property that the site sets. manual/analytics.md explains each. */
export const siteProperties = [
  'type',
  'darkMode',
  'pageTitle',
  'windowWidth',
  'windowHeight',
  'path',
  'product',
  'preference',
  'value',
  'sample',
  'language',
  'query',
  'url',
  'position',
  'helpful',
  'time',
  '$current_url',
  '$referrer',
  '$referring_domain',
] as const;

export interface AnalyticsEvent {
  name: string;
  properties: Partial<Record<(typeof siteProperties)[number], string | number | boolean>>;
}

/** What features announce, and what analytics sees for itself. */
export type Happening =
  | Activity
  | { type: 'page-view'; name: string }
  | { type: 'page-feedback'; helpful: boolean }
  | { type: 'link-followed'; url: string }
  | { type: 'opted-in' };

export const eventNames: Record<Exclude<Happening['type'], 'page-view'>, string> = {
  'product-selected': 'Product Selected',
  'preference-changed': 'Preference Changed',
  'sample-copied': 'Sample Copied',
  'markdown-copied': 'Markdown Copied',
  'search-no-results': 'Search No Results',
  'search-result-chosen': 'Search Result Chosen',
  'page-feedback': 'Page Feedback',
  'link-followed': 'Link Followed',
  'opted-in': '$opt_in',
};

export function toEvent(happening: Happening): AnalyticsEvent {
  const { type } = happening;
  const name = type === 'page-view' ? happening.name : eventNames[type];
  return { name, properties: { type, ...ownProperties(happening) } };
}

/** Each is picked by name. Apart from a query and a link, all are values that the build wrote. */
function ownProperties(happening: Happening): AnalyticsEvent['properties'] {
  switch (happening.type) {
    case 'product-selected':
      return { product: happening.product };
    case 'preference-changed':
      return { preference: happening.preference, value: happening.value };
    case 'sample-copied':
      return { sample: happening.sample, language: happening.language };
    case 'search-no-results':
      return { query: harmlessWords(happening.query, happening.isOnSite) };
    case 'search-result-chosen': {
      const { query, isOnSite, url, position } = happening;
      return { query: harmlessWords(query, isOnSite), url, position };
    }
    case 'page-feedback':
      return { helpful: happening.helpful };
    case 'link-followed':
      return { url: harmlessLink(happening.url) };
    default:
      return {};
  }
}
