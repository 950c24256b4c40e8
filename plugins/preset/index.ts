// The entry point `provider-docs/preset`: references with Run, in any Docusaurus site.
import path from 'node:path';
import type { LoadContext, Plugin, PluginConfig, Preset } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import type { ProductSettings } from '../../core/settings/portal';
import { remarkBlocks, remarkFences } from '../blocks';
import { hostedPortal } from './hostedPortal';
import { checkOptions, type Options } from './options';
import { referencePlugins } from './referencePlugins';

export type { Options };

export default async function preset(context: LoadContext, options: Options): Promise<Preset> {
  const portal = await hostedPortal(context, checkOptions(options));
  const docsOf = ({ instance, folder, route }: ProductSettings): PluginConfig => [
    '@docusaurus/plugin-content-docs',
    {
      id: instance,
      path: path.join(portal.dir, folder),
      routeBasePath: route || '/',
      sidebarPath: false,
      beforeDefaultRemarkPlugins: [remarkBlocks],
      remarkPlugins: [remarkFences],
      docRootComponent: '@portal/src/hosted/ReferenceRoot',
      docItemComponent: '@portal/src/hosted/ReferencePage',
    },
  ];
  return {
    plugins: [...portal.products.map(docsOf), ...referencePlugins(portal)],
    // As a theme, its styles come after those of a preset that is listed before it.
    themes: [hostedLook],
  };
}

const hostedLook = (): Plugin => ({
  name: 'provider-docs',
  getClientModules: () => ['src/hosted/scoped.css', 'src/hosted/clientModule'].map(ownFile),
});
