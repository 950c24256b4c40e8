import type { ClientModule } from '@docusaurus/types';
import siteConfig from '@generated/docusaurus.config';
import globalData from '@generated/globalData';
import routes from '@generated/routes';
import type { AnalyticsSettings } from '../../core/analytics/settings';
import { onActivity } from '../activity/activity';
import { correctionOf } from '../notFound/guesses';
import { portal } from '../settings/portal';
import { onConsent, readConsent } from './consent';
import { contextOf, titleOf } from './context';
import { toEvent, type Happening } from './events';
import { feedback } from './feedback';
import { notFoundPath, pageOfAddress, type RouteTree } from './pageOfAddress';
import { createTracker } from './tracker';

type RouteChange = Parameters<NonNullable<ClientModule['onRouteDidUpdate']>>[0];

const { baseUrl, title: siteTitle, titleDelimiter } = siteConfig;
const pageOf = (pathname: string): string =>
  pageOfAddress(pathname, routes as RouteTree[], baseUrl);

let track: ReturnType<typeof createTracker>;
/** The page on the screen, which lags behind the address while the next one loads. */
let shownPath: string;
let awaitedFrame = 0;

function record(happening: Happening, path = shownPath): void {
  const { name, properties } = toEvent(happening);
  track({ name, properties: { ...contextOf(path, baseUrl), ...properties } });
}

/** The title changes in the frame after the route does: facebook/docusaurus#7420. */
function recordViewOnceShown(framesLeft = 30): void {
  const path = shownPath;
  cancelAnimationFrame(awaitedFrame);
  awaitedFrame = requestAnimationFrame(() =>
    setTimeout(() => {
      // While React hydrates in slices, Helmet shows the site's bare title for a moment.
      if (document.title === siteTitle && framesLeft > 0)
        return recordViewOnceShown(framesLeft - 1);
      const title = titleOf(path).replace(` ${titleDelimiter} ${siteTitle}`, '');
      record(
        { type: 'page-view', name: path === '/' && portal.hasHome ? 'Home' : title || path },
        path,
      );
    }),
  );
}

function recordOutsideLink({ target, button }: MouseEvent): void {
  const link = (target as Element).closest?.<HTMLAnchorElement>('a[href^="http"]');
  const isOutside = link?.host && link.origin !== location.origin;
  if (isOutside && button < 2) record({ type: 'link-followed', url: link.href });
}

if (typeof document !== 'undefined') {
  track = createTracker(globalData.analytics?.default as AnalyticsSettings);
  shownPath = pageOf(location.pathname);
  onActivity(record);
  feedback.onAnswer = (helpful) => record({ type: 'page-feedback', helpful });
  // Only a choice made on this page comes without a browser event, so other tabs stay quiet.
  onConsent((cause) => !cause && readConsent() === 'on' && record({ type: 'opted-in' }));
  document.addEventListener('click', recordOutsideLink);
  document.addEventListener('auxclick', recordOutsideLink);
  window.addEventListener('pageshow', ({ persisted }) => persisted && recordViewOnceShown());
}

export function onRouteDidUpdate({ location, previousLocation }: RouteChange): void {
  if (location.pathname === previousLocation?.pathname) return;
  shownPath = pageOf(location.pathname);
  const isPassingThrough = shownPath === notFoundPath && correctionOf(location.pathname);
  if (!isPassingThrough) recordViewOnceShown();
}
