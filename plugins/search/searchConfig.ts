import type { Config } from '@docusaurus/types';
import { searchParameters, typesenseTimeout } from '../../core/search/typesense';
import { readSiteSettings } from './readSettings';

/** What search adds to the site's config for the settings in `env`. All of it is public. */
export function searchConfig(env: NodeJS.ProcessEnv): Pick<Config, 'themes' | 'themeConfig'> {
  const settings = readSiteSettings(env);
  if (!settings) return {};
  return {
    themes: ['docusaurus-theme-search-typesense'],
    themeConfig: {
      // The dialog reads this one, and the theme's /search page the next.
      hostedSearch: settings,
      typesense: {
        typesenseCollectionName: settings.collection,
        typesenseServerConfig: {
          nodes: [{ url: settings.url }],
          apiKey: settings.searchKey,
          connectionTimeoutSeconds: typesenseTimeout / 1000,
        },
        typesenseSearchParameters: searchParameters,
      },
    },
  };
}
