import siteConfig from '@generated/docusaurus.config';

/** Sites under one origin, as GitHub Pages has them, share their storage. */
export const storageKey = `docs.run ${siteConfig.baseUrl}`;
