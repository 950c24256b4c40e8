import type { Config } from '@docusaurus/types';
import { requireTs } from './core/files/requireTs';
import type * as Reading from './core/settings/files/readPortal';
import { navigation } from './navigation';
import type * as Preset from './plugins/preset';
import { redirects } from './redirects';
import { site } from './site.config';

export default function createConfig(): Config {
  const { readPortal } = requireTs<typeof Reading>(__dirname, 'core/settings/files/readPortal');
  const { portalConfig } = requireTs<typeof Preset>(__dirname, 'plugins/preset');
  const portal = readPortal(__dirname, { site, navigation, redirects }, process.env);
  return portalConfig(portal, process.env);
}
