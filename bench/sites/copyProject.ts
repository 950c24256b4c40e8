import {
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  copyFileSync,
} from 'node:fs';
import path from 'node:path';
import { writeFile } from '../../core/files/tree';
import { browserslist } from '../../package.json';
import { scriptsFor } from '../../scripts/command/commands';
import { projectRoot } from '../../scripts/command/runCommand';
import { sampleNames } from '../../scripts/packaging/sampleNames';

/** Makes `dir` a portal that has this checkout installed, with the sample's files or with none. */
export function copyProject(dir: string, { withSample = true } = {}): void {
  for (const name of ['docusaurus.config.ts', 'sidebars.ts', ...(withSample ? sampleNames : [])]) {
    if (existsSync(path.join(projectRoot, name)))
      cpSync(path.join(projectRoot, name), path.join(dir, name), { recursive: true });
  }
  const scripts = scriptsFor('node_modules/provider-docs/scripts/run.mjs');
  writeFile(dir, 'package.json', JSON.stringify({ private: true, scripts, browserslist }));
  linkPackages(dir);
}

/** What `npm install` would give a portal, in seconds. */
export function linkPackages(dir: string): void {
  linkTree(path.join(projectRoot, 'node_modules'), path.join(dir, 'node_modules'));
  const installed = path.join(dir, 'node_modules/provider-docs');
  for (const name of ['lib', 'src', 'scripts/run.mjs', 'package.json'])
    cpSync(path.join(projectRoot, name), path.join(installed, name), { recursive: true });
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
