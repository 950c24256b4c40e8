import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'cheerio';
import { displayPath } from '../../core/files/displayPath';
import { InputError } from '../../core/problems/InputError';
import type { Routes } from './routeList';

/** Redirects are written as FOLDER/index.html, and /search exists only with Typesense. */
const notPages = /^\/(404|search|.+\/index)\.html$/;

/** React's own ids change from build to build. */
const unlinkable = /^_[rR]_|\s|^$/;

/** The pages of a build, each with the anchors of its content. */
export function builtRoutes(dir: string): Routes {
  if (!existsSync(path.join(dir, '404.html'))) {
    throw new InputError(`${displayPath(dir)} holds no built site. Run npm run build first.`);
  }
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .map((file) => `/${file.replaceAll(path.sep, '/')}`)
    .filter((file) => file.endsWith('.html') && !notPages.test(file));
  return new Map(
    files.map((file) => [
      file === '/index.html' ? '/' : file.slice(0, -'.html'.length),
      anchorsOf(readFileSync(path.join(dir, file), 'utf8')),
    ]),
  );
}

function anchorsOf(html: string): Set<string> {
  const $ = load(html);
  $('[data-chrome]').remove();
  const ids = $('main article [id]')
    .toArray()
    .map(({ attribs }) => attribs.id ?? '');
  // A large nested object's fields come when its fold opens, and a link to one opens it.
  const leftOut = $('[data-left-out]')
    .toArray()
    .map((one) => `${$(one).closest('.field').attr('id')}-*`);
  return new Set([...ids, ...leftOut].filter((id) => !unlinkable.test(id)));
}
