import type { Redirects } from 'provider-docs';

/**
 * Where published addresses have moved, as `'old': 'new'`, without the site's base path.
 *
 *   '/guides/old-name': '/guides/new-name'                       a page, with its anchors
 *   '/guides/webhooks#retries': '/guides/delivery#retries'       one anchor
 *   '/reference/api#task__old*': '/reference/api#task__new*'     every anchor that begins so
 *
 * manual/deploying.md has the rules.
 */
export const redirects: Redirects = {};
