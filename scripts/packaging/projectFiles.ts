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
    ['.gitignore', 'node_modules/\n/build/\n/build-preview/\n.docusaurus*/\n.env*\n'],
  ]);

/** The owner's package.json with what this release needs in it. */
export function withRelease(owners: Manifest, { manifest, tarball }: Release): Manifest {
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
    providerDocs: { format: manifestFormat, workflow: fingerprint(readOwn(workflow)) },
  };
}

export const isFromRegistry = ({ dependencies }: Manifest): boolean =>
  /^[~^]?\d/.test(dependencies?.['provider-docs'] ?? '');
