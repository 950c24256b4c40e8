import { readFileSync } from 'node:fs';
import { ownFile } from '../../core/files/ownFile';
import { scriptsFor } from '../command/commands';
import {
  fingerprint,
  ownFolder,
  readOwn,
  type Files,
  type Manifest,
  type Release,
} from './release';

export const manifestFormat = 2;
export const runner = `${ownFolder}/run.mjs`;
export const workflow = '.github/workflows/deploy.yml';

/** What every update replaces. */
export const installFiles = ({ tarball, bytes }: Release): Files =>
  new Map([
    [tarball, bytes],
    [runner, readFileSync(ownFile('scripts/packaging/run.mjs'))],
  ]);

/** What a portal starts with, and which is the owner's from then on. */
export const starterFiles = (): Files =>
  new Map<string, Buffer | string>([
    ...['docusaurus.config.ts', 'sidebars.ts', workflow].map(
      (file) => [file, readOwn(file)] as const,
    ),
    ['README.md', readme],
    ['.gitignore', 'node_modules/\n/build/\n/build-preview/\n.docusaurus*/\n.env*\n'],
  ]);

/** The owner's package.json with what this release needs in it. */
export function withRelease(owners: Manifest, { manifest, tarball, stamp }: Release): Manifest {
  // A host site brings its own Docusaurus and React. A portal gets those that we test with.
  const peers = Object.keys(manifest.peerDependencies ?? {}).map((name) => [
    name,
    manifest.devDependencies?.[name],
  ]);
  const dependencies = {
    ...owners.dependencies,
    ...Object.fromEntries(peers),
    'provider-docs': isFromRegistry(owners) ? manifest.version : `file:${tarball}`,
  };
  return {
    ...owners,
    private: true,
    engines: manifest.engines,
    scripts: { ...scriptsFor(runner), ...owners.scripts },
    browserslist: owners.browserslist ?? manifest.browserslist,
    dependencies: Object.fromEntries(
      Object.entries<string>(dependencies).sort(([a], [b]) => a.localeCompare(b, 'en')),
    ),
    overrides: {
      ...owners.overrides,
      // The search theme's dialog, which we do not use, asks for React 18.
      // npm would warn at length, and change the lockfile.
      'typesense-docsearch-react': {
        react: '$react',
        'react-dom': '$react-dom',
        '@types/react': '^19.0.0',
      },
    },
    providerDocs: { format: manifestFormat, workflow: fingerprint(readOwn(workflow)), stamp },
  };
}

export const isFromRegistry = ({ dependencies }: Manifest): boolean =>
  /^[~^]?\d/.test(dependencies?.['provider-docs'] ?? '');

const readme = `# Developer docs

This portal is built from the contracts in \`openapi/\`. It needs Node.js 20.19, 22.13, or 24 and later.

\`\`\`sh
npm start     # installs, builds and serves http://localhost:3000
npm run dev   # the same, with hot reload
npm test      # checks contracts, links, published routes, samples and workflows
\`\`\`

After the first command, the manual is in \`node_modules/provider-docs/manual/\`. Start with \`adopting.md\`, which leads from here to a published site and to later releases.

| To                               | Edit                         | Read               |
| -------------------------------- | ---------------------------- | ------------------ |
| Change the name, logo or colours | \`site.config.ts\`, \`static/\`  | \`settings.md\`      |
| Change the API                   | \`openapi/\`                   | \`contracts.md\`     |
| Add a page                       | \`docs/\`, \`navigation.ts\`     | \`writing-pages.md\` |

Commit \`.portal/\` too. It holds the package that builds the site.
`;
