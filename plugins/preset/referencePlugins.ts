import type { LoadContext, Plugin, PluginConfig } from '@docusaurus/types';
import type { Portal } from '../../core/settings/portal';
import blocks from '../blocks';
import contracts from '../contracts';
import markdown from '../markdown';
import mcp from '../mcp';
import search from '../search';
import simulator from '../simulator';
import site from '../site';

/** References, Run and all that is published beside them, in a portal and in any other site. */
export function referencePlugins(portal: Portal): PluginConfig[] {
  const downloads = portal.isPreview ? [] : [contracts];
  return [site, blocks, ...downloads, simulator, search, markdown, mcp].map((plugin) =>
    given(plugin, { portal }),
  );
}

/** Options in the config's own [plugin, options] form would be copied into every page's script. */
export function given<Options>(
  plugin: (context: LoadContext, options: Options) => Plugin,
  options: Options,
): PluginConfig {
  // Docusaurus also reads a plugin's own properties, such as `getSwizzleConfig`.
  return Object.assign((context: LoadContext) => plugin(context, options), plugin);
}
