import type { AnalyticsSettings } from '../../core/analytics/settings';
import { InputError } from '../../core/problems/InputError';

/** Reads MIXPANEL_TOKEN and MIXPANEL_HOST. Without a token, analytics are off. */
export function readSettings(env: NodeJS.ProcessEnv): AnalyticsSettings | undefined {
  const token = env.MIXPANEL_TOKEN?.trim();
  const host = readHost(env.MIXPANEL_HOST?.trim());
  if (!token) return undefined;
  // The token becomes part of a cookie's name. A wrong value may be a secret, so it is not echoed.
  if (!/^[\w.-]{1,128}$/.test(token)) {
    throw new InputError(
      'MIXPANEL_TOKEN is not a project token: up to 128 letters, digits, dots, dashes and underscores, with no quotes or spaces. Copy it from the Mixpanel project settings.',
    );
  }
  return host ? { token, host } : { token };
}

function readHost(given: string | undefined): string | undefined {
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url?.username || url?.password) {
    throw new InputError(
      'MIXPANEL_HOST holds a user name or password, which every reader could see. Remove it.',
    );
  }
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new InputError(
      `MIXPANEL_HOST is "${given}". Give an address like https://events.example.com, with no query.`,
    );
  }
  const host = (url.origin + url.pathname).replace(/\/+$/, '');
  const route = /\/(track|engage|groups)$/.exec(host.slice(url.origin.length))?.[0];
  if (route) {
    throw new InputError(`MIXPANEL_HOST is "${given}". Remove ${route}: the site adds it.`);
  }
  return host;
}
