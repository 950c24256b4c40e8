// A portal keeps a record of the files that its release gave it. An update compares a file with
// the record to tell whether the owner has changed it.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { fingerprint, isPortalFile } from './release.mjs';

export const recordName = '.portal-release.json';

const format = 1;

export function recordOf(release) {
  const files = [...release].filter(([file]) => isPortalFile(file));
  return {
    format,
    package: JSON.parse(release.get('package.json').bytes),
    files: Object.fromEntries(files.map(([file, { bytes }]) => [file, fingerprint(bytes)]).sort()),
  };
}

export function readJson(file) {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`${file} cannot be read: ${error.message}`);
  }
}

/** The first release wrote no record, so its record comes with every later one. */
export function readRecord(dir) {
  const file = path.join(dir, recordName);
  if (!existsSync(file)) return readJson(fileURLToPath(new URL('release1.json', import.meta.url)));
  const record = readJson(file);
  if (record?.format !== format || !record.files || !record.package) {
    throw new Error(`${file} is damaged or comes from a later release. Restore it from git.`);
  }
  const outside = Object.keys(record.files).find((name) => /(^|[\\/])\.\.[\\/]/.test(name));
  if (outside) throw new Error(`${file} names ${outside}, which is outside the portal.`);
  return record;
}
