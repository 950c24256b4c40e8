import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { root, unpackable } from './unpackable.mjs';

const { portal, samplesAmongThem } = JSON.parse(
  readFileSync(path.join(root, 'scripts', 'command', 'portalFiles.json'), 'utf8'),
);

/** What only serves to create portals, and whatever a checkout has generated. */
const leftOut =
  /^(node_modules|build|build-preview|\.git|\.e2e|\.docusaurus.*|\.packed|\.npmignore|\.env|.*\.tgz|scripts\/(init\.mjs|packaging)|e2e\/packaging)$/;

const isIn = (names, file) => names.some((name) => `${file}/`.startsWith(`${name}/`));

export const isPortalFile = (file) => isIn(portal, file);

/** Tests and search queries that fit the sample content only. */
export const checksSamples = (file) => isIn(samplesAmongThem, file);

/** Git may change a file's line endings on checkout, which is no change of the owner's. */
export const fingerprint = (bytes) =>
  createHash('sha256')
    .update(bytes.toString('latin1').replaceAll('\r\n', '\n'))
    .digest('hex')
    .slice(0, 16);

export const jsonBytes = (data) => Buffer.from(`${JSON.stringify(data, null, 2)}\n`);

function filesUnder(folder) {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = path.posix.join(folder, entry.name);
    if (leftOut.test(file)) return [];
    return entry.isDirectory() ? filesUnder(file) : [file];
  });
}

/** Every file that this release gives to a new portal: a map from its path to `{ bytes, mode }`. */
export function readRelease() {
  const read = (source) => ({ bytes: readFileSync(source), mode: statSync(source).mode });
  const files = new Map(filesUnder('').map((file) => [file, read(path.join(root, file))]));
  for (const { name, stash } of unpackable) {
    if (!existsSync(path.join(root, name))) files.set(name, read(stash));
  }
  const editJson = (file, change) => {
    const json = JSON.parse(files.get(file).bytes);
    change(json);
    files.get(file).bytes = jsonBytes(json);
  };
  editJson('package.json', (manifest) => {
    delete manifest.bin;
    delete manifest.scripts.prepare;
    manifest.private = true;
  });
  editJson('package-lock.json', (lockfile) => delete lockfile.packages[''].bin);
  return files;
}
