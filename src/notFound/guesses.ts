import siteConfig from '@generated/docusaurus.config';
import globalData from '@generated/globalData';
import { correctedPath, digestOf, type Guesses } from '../../core/redirects/correctedPath';
import { guessesFor } from '../../core/redirects/guesses';
import { pageAddresses } from '../products/pages';
import { portal } from '../settings/portal';

/** What may be guessed or suggested, which leaves unlisted pages out. */
export function guesses(): Guesses {
  const { unlistedPosts = [] } = (globalData.redirects?.default ?? {}) as Record<string, string[]>;
  const unlisted = [...portal.unlisted, ...unlistedPosts];
  return guessesFor({ ...portal, unlisted }, [...pageAddresses], siteConfig.baseUrl);
}

/** The page that a mistyped address surely means. */
export const correctionOf = (pathname: string): string | undefined =>
  correctedPath(pathname, guesses(), digestOf);
