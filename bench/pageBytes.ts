import { inBrowser } from './inBrowser';
import { scriptBytes } from './scriptBytes';

/** `scriptBytes` of one route of a finished build. */
export function pageBytes(buildDir: string, route: string): Promise<number> {
  return inBrowser(buildDir, async (browser, url) =>
    scriptBytes(await browser.newPage(), url + route),
  );
}
