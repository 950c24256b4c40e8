import type { AnalyticsEvent } from './events';
import { ifAllowed } from './ifAllowed';

/** Where the library is blocked, the backlog is never taken, so it must not grow for ever. */
export const backlogLimit = 200;

const keyOf = (token: string): string => `docs.analytics.backlog.${token}`;

/** Keeps the events of a page that closed before the library arrived, for the next page. */
export function storeBacklog(token: string, events: AnalyticsEvent[]): void {
  if (events.length === 0) return;
  const all = [...takeBacklog(token), ...events].slice(-backlogLimit);
  ifAllowed(() => localStorage.setItem(keyOf(token), JSON.stringify(all)));
}

export function takeBacklog(token: string): AnalyticsEvent[] {
  const stored = ifAllowed((): unknown => JSON.parse(localStorage.getItem(keyOf(token)) ?? '[]'));
  ifAllowed(() => localStorage.removeItem(keyOf(token)));
  return Array.isArray(stored) ? stored.filter(isEvent) : [];
}

function isEvent(event: Partial<AnalyticsEvent> | null): event is AnalyticsEvent {
  return typeof event?.name === 'string' && typeof event.properties?.time === 'number';
}
