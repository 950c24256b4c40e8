import type { Config } from '@docusaurus/types';

/** What search adds to the site's config for the settings in `env`. */
export function searchConfig(env: NodeJS.ProcessEnv): Pick<Config, 'themes' | 'themeConfig'> {
  void env;
  return {};
}
