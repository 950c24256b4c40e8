import type { HtmlTagObject } from '@docusaurus/types';
import { blockFolder } from '../../core/pages/blockFiles';
import {
  reflectPreferences,
  restorePreferences,
  restoreServers,
} from '../../core/preferences/beforePaint';
import { followLanguage } from '../../core/preferences/followLanguage';
import {
  serversKey,
  storageKeys,
  storedValues,
  type StoredName,
} from '../../core/preferences/preferences';
import type { Portal } from '../../core/settings/portal';

// The functions here go into every page as source text, so each must stand alone.

/** Hosts also serve /a as /a.html. Docusaurus finds no script for that path and draws it twice. */
function dropHtmlEnding(): void {
  const { origin, pathname, search, hash } = location;
  const route = pathname.replace(/(?<=\/)index\.html$|\.html$/, '');
  if (route !== pathname) history.replaceState(history.state, '', origin + route + search + hash);
}

/** Lets the browser skip entries off the screen, as src/scrolling/lazyLayout.ts explains. */
function beginLazyLayout(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  document.documentElement.toggleAttribute(
    'data-lazy',
    load?.type === 'navigate' && (!location.hash || CSS.supports('overflow-anchor: auto')),
  );
}

/** The top of a page is of no use to a reader who came for an anchor, and to paint it costs time. */
function waitForAnchor(): void {
  if (!location.hash) return;
  const link = { rel: 'expect', href: '#__docusaurus', blocking: 'render' };
  document.head.append(Object.assign(document.createElement('link'), link));
}

function call<Args extends unknown[]>(run: (...args: Args) => void, ...args: Args): HtmlTagObject {
  return { tagName: 'script', innerHTML: `(${run})(${JSON.stringify(args).slice(1, -1)})` };
}

export function scriptsBeforePage(portal: Portal, baseUrl: string): HtmlTagObject[] {
  const stored = Object.entries(storageKeys).map(([name, key]): [string, string, string[]] => [
    name,
    key,
    storedValues(portal, name as StoredName),
  ]);
  const forSamples = [
    // A host keeps its own colour mode.
    call(
      restorePreferences,
      stored.filter(([name]) => name !== 'theme' || !portal.isHosted),
    ),
    call(restoreServers, serversKey),
    call(followLanguage, baseUrl + blockFolder, portal.sampleLanguages[0]),
  ];
  return portal.isHosted
    ? forSamples
    : [call(dropHtmlEnding), ...forSamples, call(beginLazyLayout), call(waitForAnchor)];
}

export const scriptsAfterPage = [call(reflectPreferences)];
