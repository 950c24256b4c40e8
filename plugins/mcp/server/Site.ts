import type { Product } from '../../../core/products/products';

/** What the build tells the server. */
export interface DocsSite {
  /** With its base path, ending in a slash. */
  url: string;
  brand: string;
  products: Product[];
}

const patience = 30_000;

/** The one site that the server reads. Every download goes through here. */
export class Site {
  /** `published` is the address that the pages name, which a copy at `url` stands in for. */
  constructor(
    readonly url: string,
    private readonly published: string,
  ) {}

  /** The path and anchor in this site that an address names. */
  locate(address: string): { path: string; anchor: string } {
    const given = address.trim().replace(this.published, () => this.url);
    const base = new URL(this.url).pathname;
    const isFromSiteRoot = /^\/(?![/\\])/.test(given) && !`${given}/`.startsWith(base);
    const { origin, pathname, hash } = new URL(isFromSiteRoot ? `.${given}` : given, this.url);
    if (!`${origin}${pathname}/`.startsWith(this.url) || /%2f|%5c/i.test(pathname)) {
      throw new Error(`Only pages of ${this.url} can be read.`);
    }
    return { path: `/${pathname.slice(base.length).replace(/\/+$/, '')}`, anchor: hash.slice(1) };
  }

  /** Undefined if there is no such file. A redirect could leave the site, so none is followed. */
  async read(path: string, isPage = false): Promise<string | undefined> {
    const url = this.url + path.slice(1);
    const response = await fetch(url, {
      redirect: 'manual',
      signal: AbortSignal.timeout(patience),
    }).catch(() => {
      throw new Error(`${this.url} does not answer.`);
    });
    const { status, headers } = response;
    if (status === 404 || status === 410) return undefined;
    if (!response.ok) throw new Error(`${url} answered ${status}.${adviceOn(response)}`);
    if (!isPage && headers.get('content-type')?.startsWith('text/html')) {
      throw new Error(
        `${url} answered with a web page in place of the file. The site may ask for a sign-in.`,
      );
    }
    return (await response.text()).replaceAll(this.published, this.url);
  }
}

function adviceOn({ status, headers }: Response): string {
  const [location, wait] = [headers.get('location'), headers.get('retry-after')];
  if (location)
    return ` It leads to ${location}. If the docs have moved, give their address as --site.`;
  if (status === 401 || status === 403)
    return ' The site asks for a sign-in, or refuses this client.';
  if (status !== 429) return '';
  return ` The site is limiting requests. Try again ${/^\d+$/.test(wait ?? '') ? `in ${wait} seconds` : 'later'}.`;
}
