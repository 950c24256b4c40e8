import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../../core/files/ownFile';
import { readText } from '../../core/files/readText';
import { hashOf } from '../../core/files/tree';
import { InputError } from '../../core/problems/InputError';

/** What to write into a portal, by path. */
export type Files = Map<string, Buffer | string>;

type Versions = Record<string, string>;

export interface Manifest {
  [key: string]: unknown;
  scripts?: Versions;
  dependencies?: Versions;
  devDependencies?: Versions;
  peerDependencies?: Versions;
  overrides?: object;
  /** What `update` and the portal's runner need to know of its release. */
  providerDocs?: { format: number; workflow: string; stamp: string };
}

/** This package as one tarball, which a portal depends on. */
export interface Release {
  manifest: Manifest;
  files: string[];
  /** Where a portal keeps it. Many a .gitignore has `*.tgz`. */
  tarball: string;
  bytes: Buffer;
  integrity: string;
  /** A hash of its code, which tells two copies with one version apart. */
  stamp: string;
}

interface Packed {
  filename: string;
  version: string;
  integrity: string;
  files: { path: string }[];
}

export const ownFolder = '.portal';

export const readOwn = (file: string): Buffer => readFileSync(path.join(packageRoot, file));

export function packRelease(): Release {
  const dir = mkdtempSync(path.join(tmpdir(), 'provider-docs-'));
  try {
    const output = execSync('npm pack --json --ignore-scripts', {
      cwd: packageRoot,
      env: { ...process.env, npm_config_pack_destination: dir },
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
    const [{ filename, files, integrity, version }] = JSON.parse(output) as [Packed];
    const bytes = readFileSync(path.join(dir, filename));
    return {
      manifest: readJson(path.join(packageRoot, 'package.json')),
      files: files.map((file) => file.path),
      tarball: `${ownFolder}/provider-docs-${version}-${hashOf(bytes).slice(0, 8)}.tar.gz`,
      bytes,
      integrity,
      stamp: String(readOwn('lib/stamp.txt')),
    };
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

export function readJson<Data>(file: string): Data {
  try {
    return JSON.parse(readText(file));
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${(error as Error).message}`);
  }
}

export const jsonText = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

/** Git may change a file's line endings on checkout, which is no change of the owner's. */
export const fingerprint = (bytes: Buffer): string =>
  createHash('sha256')
    .update(bytes.toString('latin1').replaceAll('\r\n', '\n'))
    .digest('hex')
    .slice(0, 16);
