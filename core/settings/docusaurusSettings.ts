import type { Options as ClassicOptions } from '@docusaurus/preset-classic';
import type { Config } from '@docusaurus/types';

/**
 * What an owner adds to the Docusaurus config: its own settings, and beside them the options of the
 * classic preset. `docs` applies to every product's folder.
 */
export type DocusaurusSettings = Partial<Config> & ClassicOptions;
