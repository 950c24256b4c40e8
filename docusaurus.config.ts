import type { Config } from '@docusaurus/types';
import { requireTs } from './core/files/requireTs';
import type * as Reading from './core/settings/files/readPortal';
import { navigation } from './navigation';
import type * as Preset from './plugins/preset';
import { redirects } from './redirects';
import { site } from './site.config';

/**
 * Docusaurus settings, which are added to the portal's own. An update replaces this file, so
 * `docusaurus` in site.config.ts is the lasting place for them. See manual/docusaurus.md.
 */
const config: Partial<Config> = {};

export default function createConfig(): Config {
  const { readPortal } = requireTs<typeof Reading>(__dirname, 'core/settings/files/readPortal');
  const { portalConfig } = requireTs<typeof Preset>(__dirname, 'plugins/preset');
  const portal = readPortal(__dirname, { site, navigation, redirects }, process.env);
  return portalConfig(portal, process.env, config);
}
