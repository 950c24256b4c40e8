import { ownFile } from '../../core/files/ownFile';
import { readJson, type Manifest, type Release } from './release';

type Versions = Record<string, string>;

interface Locked {
  [key: string]: unknown;
  dependencies?: Versions;
  devDependencies?: Versions;
  optionalDependencies?: Versions;
  peerDependencies?: Versions;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

const without = (entry: Locked, ...keys: string[]): Locked =>
  Object.fromEntries(Object.entries(entry).filter(([key]) => !keys.includes(key)));

const readOurs = (): Record<string, Locked> =>
  readJson<{ packages: Record<string, Locked> }>(ownFile('lockfile.json')).packages;

/** Whether our own lockfile has each of a portal's packages, at the version that it asks for. */
export function areAllLocked({ dependencies, devDependencies }: Manifest): boolean {
  const ours = readOurs();
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) =>
      name === 'provider-docs' || ours[`node_modules/${name}`]?.version === version,
  );
}

/** A portal's lockfile: the versions that this release was tested with, less our tools. */
export function lockfileFor(portal: Manifest, { tarball, integrity }: Release): object {
  const ours = readOurs();
  const { name, dependencies, devDependencies, engines } = portal;
  const all: Record<string, Locked> = {
    ...ours,
    '': { name, dependencies, devDependencies, engines },
    'node_modules/provider-docs': {
      ...without(ours[''] ?? {}, 'name', 'devDependencies'),
      resolved: `file:${tarball}`,
      integrity,
    },
  };
  const needed = new Set(['']);
  for (const place of needed) {
    for (const used of namesUsedBy(all[place] ?? {})) {
      const found = placesFor(used, place).find((one) => one in all);
      if (found) needed.add(found);
    }
  }
  const packages = [...needed]
    .sort((a, b) => a.localeCompare(b, 'en'))
    .map((place) => [place, without(all[place] ?? {}, 'dev', 'devOptional')]);
  return { name, lockfileVersion: 3, requires: true, packages: Object.fromEntries(packages) };
}

function namesUsedBy(entry: Locked): string[] {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies = {} } = entry;
  return [
    ...Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies }),
    ...Object.keys(peerDependencies).filter((one) => !entry.peerDependenciesMeta?.[one]?.optional),
  ];
}

/** Where Node looks for a package, nearest first. */
function placesFor(name: string, from: string): string[] {
  if (from === '') return [`node_modules/${name}`];
  const above = from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/')));
  return [`${from}/node_modules/${name}`, ...placesFor(name, above)];
}
