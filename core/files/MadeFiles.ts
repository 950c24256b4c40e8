import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { contentType } from 'mime-types';
import { writeFile } from './tree';

export type SiteFile = [path: string, text: string];
/** Makes one file of the site, and perhaps others that go with it. */
export type Maker = () => SiteFile[] | Promise<SiteFile[]>;

type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

const keyOf = (name: string): string => name.replace(/^\//, '');

/**
 * Files that bypass the bundler. A build makes them all. The development server makes each when
 * it is asked for, so that an edit waits only for what is on screen.
 */
export class MadeFiles {
  private files = new Map<string, Maker | string>();

  /** Takes the place of all earlier files. A path is from the site's root. */
  replace(files: [path: string, content: Maker | string][]): void {
    this.files = new Map(files.map(([name, content]) => [keyOf(name), content]));
  }

  async writeAll(directory: string): Promise<void> {
    const done = new Set<Maker>();
    for (const [name, content] of this.files) {
      if (typeof content === 'string') writeFile(directory, name, content);
      else if (done.size < done.add(content).size)
        for (const file of await content()) writeFile(directory, ...file);
    }
  }

  /** The development server's settings. */
  devServer(baseUrl: string): { setupMiddlewares: (all: Middleware[]) => Middleware[] } {
    const serve: Middleware = ({ url = '' }, response, next) => {
      const name = unescape(url.replace(/\?.*/, '')).slice(baseUrl.length);
      this.read(name).then((text) => {
        if (text === undefined) return next();
        response.setHeader('content-type', contentType(path.extname(name)) || 'text/plain');
        response.end(text);
      }, next);
    };
    return {
      // In place, since Docusaurus calls its own function first and puts our result after that one's.
      setupMiddlewares(all) {
        // After the checks of the host and origin.
        const at = all.findIndex(({ name }) => name === 'webpack-dev-middleware');
        all.splice(at, 0, serve);
        return all;
      },
    };
  }

  private async read(name: string): Promise<string | undefined> {
    const { files } = this;
    const content = files.get(name);
    if (typeof content !== 'function') return content;
    for (const [made, text] of await content()) files.set(keyOf(made), text);
    return files.get(name) as string;
  }
}
