import preload from '@docusaurus/core/lib/client/preload.js';
import { nameOfEntry } from '../place/history';
import { isSiteUp, sayOffline } from './connection';

/** The theme starts its progress bar after 200 ms, and only a later arrival ends it. */
const afterProgressStarts = 250;

/**
 * Docusaurus answers a page that fails to load with a reload, which gets past a deployment but
 * offline ends on the browser's error page. While this has not settled, the open page stays.
 */
export default async function loadPage(pathname: string): Promise<void> {
  const { href } = location;
  try {
    await preload(pathname);
  } catch (error) {
    if (await isSiteUp()) throw error;
    await new Promise(() =>
      setTimeout(() => {
        if (location.href !== href) return;
        sayOffline();
        // A link added this entry to the history. One that Back or Forward reached has a name.
        if (!nameOfEntry()) history.back();
      }, afterProgressStarts),
    );
  }
}
