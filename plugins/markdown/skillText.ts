import { kebab } from '../../core/openapi/contract/anchors';
import { stringifyYaml } from '../../core/openapi/files/yaml';
import {
  contractPath,
  controlsPath,
  entryIndexPath,
  indexPath,
  markdownPath,
  mcpPath,
  simulatorPath,
} from '../../core/products/addresses';
import { pagesOf } from '../../core/products/navigation';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import type { ListedPage } from './llmsText';

/** An Agent Skills file. It holds no fact of the API, only where each is and how to check code. */
export function skillText(pages: ListedPage[], portal: Portal, siteUrl: string): string {
  const products = portal.isPreview ? [] : portal.products;
  const names = new Intl.ListFormat('en-GB').format(products.map(({ name }) => name)) || 'this API';
  const frontMatter = {
    name: `${kebab(portal.brand).slice(0, 50)}-integration`
      .replace(/[^a-z\d]+/g, '-')
      .replace(/^-/, ''),
    description: `Write and check code that calls ${names}. Use it when a task involves these APIs or their webhooks.`,
  };
  const starts = products.map((product) => {
    const guides = pagesOf(portal.navigation[product.id])
      .slice(0, 2)
      .map(({ path }) => siteUrl + markdownPath(path));
    return `- ${product.name}: ${guides.join(' and ')}. Its contract is ${siteUrl}${contractPath(product, currentVersion, 'yaml')}`;
  });
  const indexes = pages
    .filter(({ reference, version }) => version === currentVersion && reference?.entries().length)
    .map(({ title, path }) => `- ${title}: ${siteUrl}${entryIndexPath(path)}`);
  const guide = pages.find(
    ({ path, version }) => version === currentVersion && path.endsWith('/test-your-integration'),
  );

  return `---
${stringifyYaml(frontMatter)}---

# Integrate ${names}

## Read before you write

The index of the docs is at ${siteUrl}${indexPath}, and it lists a guide for each kind of integration. Follow the guide's order of calls.

${starts.join('\n')}

Read the file of each operation or event that you use, and take no field name from memory. Do not fetch a whole reference for this. These list the files:

${indexes.join('\n')}

If you have the tools \`search_docs\` and \`read_page\`, which ${siteUrl}${mcpPath} provides, use them instead.

## Write the code

- Read the host from \`API_BASE_URL\` and the credentials from the variables that the samples name. Put no credential in source code.
- Handle each error that the operation's file lists, and ignore fields that you do not know.

## Try it on the simulator

The simulator needs no account, checks every request against the contract, and changes nothing real.

\`\`\`bash
curl -O ${siteUrl}${simulatorPath}
node simulator.mjs &
export API_BASE_URL=http://127.0.0.1:4010
\`\`\`

- Any credentials pass. A refusal names the field that is wrong.
- Add a header such as \`Prefer: code=429\` to get any documented status.
- It remembers what you create. The header \`Simulator-Layer: example\` marks an answer that is fixed.
- In a Node.js test, import \`createSimulator\` from that file${guide ? `, as ${siteUrl}${markdownPath(guide.path)} shows` : ''}.
- ${siteUrl}${controlsPath} describes its controls. \`POST /simulator/faults\` makes a call fail, \`GET /simulator/requests\` shows what you sent, and \`POST /simulator/reset\` starts again.
- Do not sleep in a test. \`POST /simulator/clock\` with \`{"advanceSeconds": 60}\` moves time on.

Ask the user before you send anything to a real host.
`;
}
