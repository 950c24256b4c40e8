import {
  cpSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  copyFileSync,
} from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/command/runCommand';

const generated =
  /^(node_modules|build|build-preview|\.git|\.e2e|\.packed|\.docusaurus.*|.*\.tgz)$/;

const ownFiles = (): string[] => readdirSync(projectRoot).filter((name) => !generated.test(name));

/** Copies the project's files to `dir`, with its installed packages, ready to build there. */
export function copyProject(dir: string, names = ownFiles()): void {
  for (const name of names) {
    cpSync(path.join(projectRoot, name), path.join(dir, name), { recursive: true });
  }
  linkPackages(dir);
}

export function linkPackages(dir: string): void {
  linkTree(path.join(projectRoot, 'node_modules'), path.join(dir, 'node_modules'));
}

/** Hard links are quick, and unlike one symbolic link they leave the copy a build cache of its own. */
function linkTree(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.name === '.cache') continue;
    if (entry.isDirectory()) linkTree(source, target);
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else linkOrCopy(source, target);
  }
}

function linkOrCopy(source: string, target: string): void {
  try {
    linkSync(source, target);
  } catch {
    // The temporary folder is on another file system.
    copyFileSync(source, target);
  }
}
