import siteConfig from '@generated/docusaurus.config';
import routes from '@generated/routes';
import { correctedPath } from '../../core/redirects/correctedPath';
import { guessesFor } from '../../core/redirects/guesses';
import { portal } from '../settings/portal';

interface Route {
  path?: string | readonly string[];
  routes?: Route[];
}

const pathsOf = (within: Route[]): string[] =>
  within.flatMap((route) => (route.routes ? pathsOf(route.routes) : String(route.path)));

/** The address of every page, with the site's base path and without a host's final slash. */
export const pageAddresses = new Set(
  pathsOf(routes)
    .filter((path) => path !== '*')
    .map((path) => (path === siteConfig.baseUrl ? path : path.replace(/\/$/, ''))),
);

/** The page that a mistyped address surely means. */
export const correctionOf = (pathname: string): string | undefined =>
  correctedPath(pathname, ...guessesFor(portal, [...pageAddresses], siteConfig.baseUrl));
