import type { SidebarsConfig } from '@docusaurus/plugin-content-docs';
import { requireTs } from './core/files/requireTs';
import type * as Reading from './core/settings/files/readPortal';
import { navigation } from './navigation';
import type * as Sidebars from './plugins/preset/sidebars';
import { redirects } from './redirects';
import { site } from './site.config';

// Every docs instance reads this file. To change a sidebar, edit navigation.ts.
const { readPortal } = requireTs<typeof Reading>(__dirname, 'core/settings/files/readPortal');
const { namedSidebars } = requireTs<typeof Sidebars>(__dirname, 'plugins/preset/sidebars');

export default namedSidebars(
  readPortal(__dirname, { site, navigation, redirects }, process.env),
) satisfies SidebarsConfig;
