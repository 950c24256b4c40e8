// Version 1 copied all of its code into a portal. This folder alone knows what such a portal is like.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { listFiles } from '../../core/files/tree';
import { withoutSamples } from '../../core/pages/files/sourceFiles';
import { InputError } from '../../core/problems/InputError';
import { runner, starterFiles } from '../packaging/projectFiles';
import { fingerprint, readJson, type Manifest } from '../packaging/release';
import firstRecord from './firstRecord.json';
import { migrateSettings } from './migrateSettings';
import type { Plan } from './plan';
import { rewriteImports } from './rewriteImports';
import simulationTests from './simulationTests.json';
import { whereEditBelongs } from './whereEditBelongs';

export const recordName = '.portal-release.json';
export const backupFolder = 'edits-before-update';

/** The files that a release gave a portal, with their fingerprints. */
interface ReleaseRecord {
  format: number;
  package: Manifest;
  files: Record<string, string>;
}

const isOwners = /^(\.gitignore|package(-lock)?\.json)$/;

/** The fingerprints of the sample's README, which describes the copied code. */
const sampleReadmes = ['428b20c5b27d23c8', 'a8fca6ecf6f6d87c'];

/** An edit to one of these would have no effect any more. Any other edited file stays the owner's. */
const isCode = /^((core|plugins|src|scripts)\/|(docusaurus\.config|sidebars\w*)\.ts$)/;

/** Plans the move to the package, and returns the owner's own part of their package.json. */
export async function leaveCopiedCode(
  plan: Plan,
  found: Manifest,
  overwrite: boolean,
): Promise<Manifest> {
  const record = readRecord(plan);
  const starters = starterFiles();
  const edited: string[] = [];
  for (const [file, given] of Object.entries({ ...record.files, ...simulationTests })) {
    const [own, next] = [plan.fingerprint(file), starters.get(file)];
    if (isOwners.test(file) || (next && own === fingerprint(Buffer.from(next)))) continue;
    if (own && own !== given) {
      if (!isCode.test(file)) continue;
      edited.push(file);
      plan.backups.set(`${backupFolder}/${file}.txt`, plan.read(file) ?? '');
    }
    if (next && (own || isCode.test(file))) plan.write(file, next);
    else if (own) plan.removals.add(file);
  }

  const edits = edited.map((file) => `  ${file}: ${whereEditBelongs(file)}`).join('\n');
  if (edits && !overwrite) {
    throw new InputError(
      `Nothing was changed. The portal's code now comes as a package, and you have edited these files of it:\n${edits}\nNote each edit, then restore or delete its file and run the command again. Or add --overwrite, which moves them to ${backupFolder}/.`,
    );
  }
  if (edits)
    plan.notes.push(
      `Your edits to these files have no effect now. They are in ${backupFolder}/.\n${edits}`,
    );

  const sources = listFiles(plan.dir, /^(node_modules|build|build-preview|\.[^/]*)$/).filter(
    (file) =>
      /\.([cm]?js|[jt]sx?|mdx?)$/.test(file) && !(file in record.files) && !plan.removals.has(file),
  );
  await migrateSettings(plan);
  rewriteImports(plan, sources, new Set(Object.keys(record.files)));
  mendLintConfig(plan);
  if (sampleReadmes.includes(plan.fingerprint('README.md') ?? ''))
    plan.write('README.md', starters.get('README.md') ?? '');
  const tests = sources.filter((file) => /^(?!static\/).*\.(test|spec)\./.test(file));
  if (tests.length > 0)
    plan.notes.push(
      `These tests of yours were kept as they are, but npm test no longer runs Jest or Playwright:\n  ${tests.join('\n  ')}`,
    );

  const texts = sources
    .filter((file) => !/^static\//.test(file) && !tests.includes(file))
    .map((file) => {
      const text = String(plan.read(file));
      return /\.mdx?$/.test(file)
        ? String(withoutSamples(text).match(/^import\b[^'"]*.*/gm))
        : text;
    });
  return ownPart(found, record.package, texts);
}

/** The first release wrote no record. */
function readRecord(plan: Plan): ReleaseRecord {
  if (!plan.read(recordName)) return firstRecord;
  const file = path.join(plan.dir, recordName);
  const record = readJson<Partial<ReleaseRecord> | null>(file);
  if (record?.format !== 1 || !record.files || !record.package)
    throw new InputError(`${file} is damaged. Restore it from git.`);
  const outside = Object.keys(record.files).find((name) => /(^|[\\/])\.\.[\\/]/.test(name));
  if (outside) throw new InputError(`${file} names ${outside}, which is outside the portal.`);
  return record as ReleaseRecord;
}

/** An owner may go on linting with Redocly, whose plugin of ours is now in the package. */
function mendLintConfig(plan: Plan): void {
  const text = plan.read('redocly.yaml')?.toString();
  const plugin = /(?<=- ['"]?)(\.\/)?scripts\/\S*redoclyPlugin\.mjs/;
  if (text)
    plan.write(
      'redocly.yaml',
      text.replace(plugin, 'node_modules/provider-docs/scripts/test/redoclyPlugin.mjs'),
    );
}

/** What the owner added or changed, and the packages of ours that their own files name. */
function ownPart(found: Manifest, given: Manifest, sources: string[]): Manifest {
  const changed = (key: 'scripts' | 'dependencies' | 'devDependencies'): [string, string][] =>
    Object.entries(found[key] ?? {}).filter(
      ([name, value]) => value !== given[key]?.[name] || (key !== 'scripts' && isNamed(name)),
    );
  const isNamed = (name: string): boolean =>
    sources.some((text) =>
      ["'", '"'].some((quote) => [quote, '/'].some((end) => text.includes(quote + name + end))),
    );
  const commandOf = (line: string): string =>
    Object.entries(given.scripts ?? {}).find(([, theirs]) => theirs === line)?.[0] ?? '';
  const scripts = changed('scripts').map(([name, line]) => [
    name,
    line.replace(/node scripts\/run\.mjs \w+/g, (call) => `node ${runner} ${commandOf(call)}`),
  ]);
  const settings = Object.entries(found).filter(
    ([key, value]) => key === 'name' || !isDeepStrictEqual(value, given[key]),
  );
  return {
    ...Object.fromEntries(settings),
    scripts: Object.fromEntries(scripts),
    dependencies: Object.fromEntries([...changed('devDependencies'), ...changed('dependencies')]),
    devDependencies: undefined,
  };
}
