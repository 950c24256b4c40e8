import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { builtPages } from '../../core/pages/files/builtPages';
import { correctedPath, digestOf } from '../../core/redirects/correctedPath';
import { guessesFor } from '../../core/redirects/guesses';
import type { Portal } from '../../core/settings/portal';

/**
 * GitHub Pages answers /a/ with 404.html. The router would match /a there and hydrate it over the
 * wrong HTML, so the redirect has to run before anything else on that page. It goes only to a
 * page: Pages sends a folder such as /guides back to /guides/, which would loop.
 */
export async function redirectMisses(
  outDir: string,
  baseUrl: string,
  routes: string[],
  portal: Portal,
): Promise<void> {
  const file = path.join(outDir, '404.html');
  const built = await builtPages({ outDir, baseUrl, routesPaths: routes }, portal);
  const unlisted = [
    ...portal.unlisted,
    ...built.flatMap((page) => (page.isUnlisted ? page.path : [])),
  ];
  const known = JSON.stringify(guessesFor({ ...portal, unlisted }, routes, baseUrl)).replaceAll(
    '<',
    '\\u003c',
  );
  // The router decodes the path, and would never start on one that cannot be decoded.
  const mend = `try{decodeURIComponent(location.pathname)}catch{history.replaceState(null,'',location.origin+location.pathname.replaceAll('%','_')+location.search+location.hash)}`;
  const script = `${mend}{const to=(${correctedPath})(location.pathname,${known},${digestOf});if(to){window.stop();location.replace(to+location.search+location.hash)}}`;
  const html = await readFile(file, 'utf8');
  const charset = /<meta charset[^>]*>/i;
  if (!charset.test(html))
    throw new Error('404.html has no <meta charset> to put its script after.');
  await writeFile(
    file,
    html.replace(charset, (tag) => `${tag}<script>${script}</script>`),
  );
}
