import type { Activity } from '../activity/activity';
import { maskQuery, withoutQuery } from './scrub';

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
  if (happening.type === 'page-view') {
    return { name: happening.name, properties: { type: happening.type } };
  }
  const properties: AnalyticsEvent['properties'] = { ...happening };
  if ('query' in happening) properties.query = maskQuery(happening.query);
  if ('url' in happening) properties.url = withoutQuery(happening.url);
  return { name: eventNames[happening.type], properties };
}
