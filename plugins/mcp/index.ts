import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { bundleCommand } from '../../core/files/bundle';
import { writeFile } from '../../core/files/tree';
import { mcpPath } from '../../core/products/addresses';
import { publicPortal, type Portal } from '../../core/settings/portal';
import type { DocsSite } from './server/Site';

/** Publishes mcp.mjs, a server for coding assistants that searches and reads this site. */
export default function mcpPlugin(_: LoadContext, { portal }: { portal: Portal }): Plugin {
  return {
    name: 'mcp',
    async postBuild({ outDir, baseUrl, siteConfig }) {
      const products = portal.isPreview ? [] : publicPortal(portal).products;
      const site: DocsSite = { url: siteConfig.url + baseUrl, brand: portal.brand, products };
      const code = `import { runServer } from ${JSON.stringify(path.join(__dirname, 'server/runServer'))};
runServer(${JSON.stringify(site)});`;
      const about = `An MCP server for ${site.url}. It needs Node.js 20.19 or later: node mcp.mjs --help`;
      writeFile(outDir, mcpPath, await bundleCommand(code, about));
    },
  };
}
