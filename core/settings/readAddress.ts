import { InputError } from '../problems/InputError';

export interface SiteAddress {
  /** The origin alone. */
  url: string;
  /** Begins and ends with a slash. */
  baseUrl: string;
}

/** Where `npm start` serves a site. A page that must name a site with no address names this. */
export const localAddress = 'http://localhost:3000';

/** Docusaurus cannot build without an origin. This one is taken out of all that a build wrote. */
export const noOrigin = 'https://no-address.invalid';

/**
 * Reads SITE_URL and BASE_URL. A path on SITE_URL serves as BASE_URL when that is not set. Only
 * sample content, whose hosts are all invented, has an origin by default.
 */
export function readAddress(env: NodeJS.ProcessEnv, { sampleContent = false } = {}): SiteAddress {
  const siteUrl = env.SITE_URL?.trim() || (sampleContent ? 'https://docs.example.com' : noOrigin);
  const url = URL.canParse(siteUrl) ? new URL(siteUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new InputError(
      `SITE_URL is "${siteUrl}". Give an address like https://docs.example.com.`,
    );
  }
  const sitePath = withSlashes(url.pathname);
  const baseUrl = env.BASE_URL?.trim() ? withSlashes(env.BASE_URL.trim()) : sitePath;
  if (!/^(\/(?!\.\.?\/)[\w.~-]+)*\/$/.test(baseUrl)) {
    throw new InputError(`BASE_URL is "${env.BASE_URL ?? baseUrl}". Give a path like /portal.`);
  }
  if (sitePath !== '/' && sitePath !== baseUrl) {
    throw new InputError(
      `SITE_URL ends in ${sitePath} but BASE_URL is ${baseUrl}. Remove the path from SITE_URL.`,
    );
  }
  return { url: url.origin, baseUrl };
}

function withSlashes(path: string): string {
  return `/${path}/`.replace(/\/+/g, '/');
}
