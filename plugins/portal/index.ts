// The package's main entry point, `provider-docs`.
import type { SidebarsConfig } from '@docusaurus/plugin-content-docs';
import type { Config } from '@docusaurus/types';
import { readPortal } from '../../core/settings/files/readPortal';
import { readSettings } from '../../core/settings/files/readSettings';
import type { Portal } from '../../core/settings/portal';
import { portalConfig } from './portalConfig';
import { namedSidebars } from './sidebars';

export type { Navigation } from '../../core/products/navigation';
export type { Redirects } from '../../core/redirects/movedAnchor';
export type { SiteConfig } from '../../core/settings/siteConfig';

const portalIn = (dir: string): Portal => readPortal(dir, readSettings(dir), process.env);

/** The Docusaurus config of the portal whose site.config.ts is in `dir`. */
export const definePortal = (dir: string): Config => portalConfig(portalIn(dir), process.env);

/** What that portal's sidebars.ts exports. */
export const defineSidebars = (dir: string): SidebarsConfig => namedSidebars(portalIn(dir));
