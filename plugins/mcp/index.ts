import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { bundleCommand } from '../../core/files/bundle';
import { writeFile } from '../../core/files/tree';
import { mcpPath } from '../../core/products/addresses';
import type { Product } from '../../core/products/products';
import { publicPortal, type Portal } from '../../core/settings/portal';
import type { DocsSite } from './server/Site';

/** Publishes mcp.mjs, a server for coding assistants that searches and reads this site. */
export default function mcpPlugin(_: LoadContext, { portal }: { portal: Portal }): Plugin {
  return {
    name: 'mcp',
    async postBuild({ outDir, baseUrl, siteConfig }) {
      const products = portal.isPreview
        ? []
        : publicPortal(portal).products.map((product) => withoutUnlisted(product, portal));
      const site: DocsSite = { url: siteConfig.url + baseUrl, brand: portal.brand, products };
      const code = `import { runServer } from ${JSON.stringify(path.join(__dirname, 'server/runServer'))};
runServer(${JSON.stringify(site)});`;
      const about = `An MCP server for ${site.url}. It needs Node.js 20.19 or later: node mcp.mjs --help`;
      writeFile(outDir, mcpPath, await bundleCommand(code, about));
    },
  };
}

/** The server is a public file, so it is not told where an unlisted reference is. */
function withoutUnlisted(product: Product, { unlisted }: Portal): Product {
  const told = (page: string): string =>
    unlisted.includes(page) ? `${product.route}/reference` : page;
  const { operation, event } = product.reference;
  return { ...product, reference: { operation: told(operation), event: told(event) } };
}
