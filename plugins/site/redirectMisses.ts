import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { correctedPath } from '../../core/redirects/correctedPath';

/**
 * GitHub Pages answers /a/ with 404.html. The router would match /a there and hydrate it over the
 * wrong HTML, so the redirect has to run before anything else on that page. It goes only to a
 * page: Pages sends a folder such as /guides back to /guides/, which would loop.
 */
export async function redirectMisses(
  outDir: string,
  baseUrl: string,
  routes: string[],
): Promise<void> {
  const file = path.join(outDir, '404.html');
  const pages = JSON.stringify(routes.map(encodeURI));
  const script = `{const to=(${correctedPath})(location.pathname,${JSON.stringify(baseUrl)});if(${pages}.includes(to)){window.stop();location.replace(to+location.search+location.hash)}}`;
  const html = await readFile(file, 'utf8');
  await writeFile(
    file,
    html.replace(/<meta charset[^>]*>/i, (tag) => `${tag}<script>${script}</script>`),
  );
}
