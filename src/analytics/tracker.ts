import type { AnalyticsSettings } from '../../core/analytics/settings';
import { backlogLimit, storeBacklog, takeBacklog } from './backlog';
import { onConsent, readConsent } from './consent';
import type { AnalyticsEvent } from './events';
import { forgetReader } from './forgetReader';
import type * as Library from './mixpanelClient';

/** Returns the function that tracks. It holds events until the library has loaded, if it may. */
export function createTracker(settings: AnalyticsSettings): (event: AnalyticsEvent) => void {
  const { token } = settings;
  const isOn = (): boolean => readConsent() === 'on';
  let waiting: AnalyticsEvent[] = [];
  let library: Promise<typeof Library> | undefined;
  let client: Library.MixpanelClient | undefined;
  let isDelivering = false;
  let wasOn: boolean | undefined;

  async function deliver(): Promise<void> {
    if (isDelivering) return;
    isDelivering = true;
    try {
      library ??= pageIsIdle().then(() => import('./mixpanelClient'));
      const { startMixpanel } = await library;
      if (isOn()) {
        client ??= startMixpanel(settings);
        waiting.unshift(...takeBacklog(token));
        // One at a time: events queued together fight over the library's lock and lose their order.
        for (let event; isOn() && (event = waiting.shift());) await client.send(event);
      }
      isDelivering = false;
    } catch {
      // The script or cookies are blocked. Nothing more is tried until the next page load.
    }
  }

  function followConsent(): void {
    if (wasOn === isOn()) return;
    wasOn = isOn();
    if (wasOn) return client?.optIn();
    dropEverything();
    // A write that was waiting for the library's lock, two seconds at most, lands after that.
    if (client) setTimeout(() => isOn() || dropEverything(), 2500);
  }

  function dropEverything(): void {
    waiting = [];
    client?.optOut();
    forgetReader(token);
  }

  followConsent();
  onConsent(followConsent);
  window.addEventListener('pagehide', () => isOn() && storeBacklog(token, waiting.splice(0)));

  return (event) => {
    followConsent();
    if (!isOn()) return;
    if (waiting.length < backlogLimit) waiting.push(event);
    void deliver();
  };
}

function pageIsIdle(): Promise<unknown> {
  return new Promise((resolve) => {
    // Safari has no requestIdleCallback.
    if (typeof requestIdleCallback === 'function') requestIdleCallback(resolve, { timeout: 2000 });
    else setTimeout(resolve, 200);
  });
}
