import type { Dict } from 'mixpanel-browser';
import mixpanel from 'mixpanel-browser/dist/mixpanel-core.cjs';
import type { AnalyticsSettings } from '../../core/analytics/settings';
import { siteProperties, type AnalyticsEvent } from './events';
import { persistenceName } from './forgetReader';
import { createProfile } from './profile';
import { backOffAfterTimeouts, revealRetryAfter } from './retries';

export interface MixpanelClient {
  /** Resolves once the library has queued the event. */
  send: (event: AnalyticsEvent) => Promise<void>;
  optOut: () => void;
  /** Starts again under a new id. */
  optIn: () => void;
}

/** What the library may add. A list of what is allowed, so an upgrade cannot start sending more. */
export const libraryProperties = [
  'token',
  'distinct_id',
  '$device_id',
  '$insert_id',
  '$os',
  '$browser',
  '$browser_version',
  '$device',
  '$screen_width',
  '$screen_height',
  'mp_lib',
  '$lib_version',
];
const allowed = new Set<string>([...siteProperties, ...libraryProperties]);

/** Batch size, intervals, truncation and the cookie's life are the library's defaults. */
export function startMixpanel({ token, host }: AnalyticsSettings): MixpanelClient {
  revealRetryAfter();
  mixpanel.init(token, {
    ...(host && { api_host: host }),
    api_payload_format: 'base64',
    ip: false,
    persistence_name: persistenceName(token),
    // Browsers refuse a cookie for a shared domain such as github.io, and the id would not last.
    cross_subdomain_cookie: false,
    secure_cookie: location.protocol === 'https:',
    // These would copy the referrer, campaign tags and click ids into the cookie and the profile.
    save_referrer: false,
    store_google: false,
    skip_first_touch_marketing: true,
    hooks: { on_track: (name, properties) => [encodable(name), keepAllowed(properties)] },
  });
  forgetSearchWords();
  backOffAfterTimeouts(mixpanel);
  let updateProfile = createProfile(mixpanel);

  return {
    send(event) {
      return new Promise((resolve) => {
        mixpanel.track(event.name, event.properties, () => resolve());
        updateProfile(event);
        // Without localStorage the callback waits for the service, which may never answer.
        setTimeout(resolve, 300);
      });
    },
    optOut() {
      // Deleting the profile would be a request made after the reader said no.
      mixpanel.opt_out_tracking({ delete_user: false });
    },
    optIn() {
      mixpanel.reset();
      mixpanel.clear_opt_in_out_tracking();
      updateProfile = createProfile(mixpanel);
    },
  };
}

function keepAllowed(properties: Dict): Dict {
  forgetSearchWords();
  return Object.fromEntries(
    Object.entries(properties)
      .filter(([name]) => allowed.has(name))
      .map(([name, value]) => [name, typeof value === 'string' ? encodable(value) : value]),
  );
}

/** The library's base64 encoder writes each half of an emoji by itself, which is not UTF-8. */
export function encodable(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, '\ufffd');
}

/** At every event the library copies a search engine's query into its cookie. No option stops it. */
function forgetSearchWords(): void {
  mixpanel.unregister('mp_keyword');
}
