import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual as same } from 'node:util';
import { mergePackage } from './mergePackage.mjs';
import { readJson, recordOf } from './record.mjs';
import { checksSamples, fingerprint, jsonBytes } from './release.mjs';

const packageFiles = ['package.json', 'package-lock.json'];

function fingerprintAt(file) {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Error(`${file} is a folder, where a release has a file.`);
  return found && fingerprint(readFileSync(file));
}

/**
 * Compares each of the portal's files three ways: as `record` has it, as it is in `dir`, and as
 * `release` has it. `clashes` are the files that both the owner and the release have changed.
 */
export function planUpdate(dir, record, release) {
  const released = recordOf(release);
  const plan = { writes: new Map(), removals: [], clashes: [], kept: [] };
  for (const file of Object.keys({ ...record.files, ...released.files }).sort()) {
    if (packageFiles.includes(file)) continue;
    const [was, next] = [record.files[file], released.files[file]];
    const own = fingerprintAt(path.join(dir, file));
    if (own === next) continue;
    if (checksSamples(file)) {
      // The release's checks are about the release's sample content, which an update leaves out.
      if (own && own === was) plan.removals.push(file);
    } else if (next === was) {
      plan.kept.push(file);
    } else {
      if (own !== was) plan.clashes.push({ file });
      if (next) plan.writes.set(file, release.get(file));
      else plan.removals.push(file);
    }
  }
  return { ...plan, ...planPackages(dir, record, release, plan) };
}

function planPackages(dir, record, release, { writes, clashes }) {
  const released = recordOf(release);
  const owners = readJson(path.join(dir, 'package.json'));
  const { merged, clashes: settings } = mergePackage(record.package, owners, released.package);
  const bytes = jsonBytes(merged);
  if (settings.length > 0) clashes.push({ file: 'package.json', settings });
  if (!same(JSON.parse(bytes), owners)) writes.set('package.json', { bytes });

  const lockfile = 'package-lock.json';
  const own = fingerprintAt(path.join(dir, lockfile));
  if ([own, record.files[lockfile]].includes(released.files[lockfile])) return {};
  writes.set(lockfile, release.get(lockfile));
  // npm writes the lockfile, and can write the owner's packages into the new one again.
  return { replacesOwnLockfile: own !== undefined && own !== record.files[lockfile] };
}
