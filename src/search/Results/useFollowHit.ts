import { useHistory } from '@docusaurus/router';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import { isSiteUp, sayOffline } from '../../offline/connection';
import { getPreference, setPreference } from '../../preferences/store';
import type { Hit } from '../../../core/search/answer';
import { releaseOf } from '../../../core/search/records';

interface Following {
  hrefOf: (hit: Hit) => string;
  follow: (hit: Hit, release: string) => Promise<void>;
}

/** Selects a platform whose tab shows a hit, unless the reader's own does. */
export function showPlatformOf({ platforms = [] }: Hit): void {
  const [first] = platforms;
  if (first && !platforms.includes(getPreference('platform'))) setPreference('platform', first);
}

export function useFollowHit(): Following {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const history = useHistory();
  const hrefOf = ({ path, ownPath = path, anchor }: Hit): string =>
    baseUrl + ownPath.slice(1) + (anchor && `#${anchor}`);

  async function follow(hit: Hit, release: string): Promise<void> {
    const running = releaseOf([...document.scripts].map(({ src }) => src).join(' '));
    if (!running || !release || running === release) return history.push(hrefOf(hit));
    // The site was deployed since this tab loaded, and its router may not know the place.
    if (!(await isSiteUp())) return sayOffline();
    const isThisPage = location.pathname === baseUrl + (hit.ownPath ?? hit.path).slice(1);
    location.assign(hrefOf(hit));
    if (isThisPage && hit.anchor) location.reload();
  }
  return { hrefOf, follow };
}
