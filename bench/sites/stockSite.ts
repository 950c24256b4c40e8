import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import packageJson from '../../package.json';
import { runProgram } from './runProgram';

const { '@docusaurus/core': version, react } = packageJson.devDependencies;

export const stockDocsPage = '/docs/intro';

/** The classic template at our Docusaurus and React versions, installed once per work folder. */
export async function stockSite(
  workDir: string,
  name: string,
  extraPackages: string[] = [],
): Promise<string> {
  const dir = path.join(workDir, name);
  if (existsSync(path.join(dir, 'package-lock.json'))) return dir;
  await runProgram(workDir, [
    'npx',
    '--yes',
    `create-docusaurus@${version}`,
    name,
    'classic',
    '--javascript',
    '--skip-install',
  ]);
  await runProgram(dir, [
    'npm',
    'install',
    `react@${react}`,
    `react-dom@${react}`,
    ...extraPackages,
  ]);
  return dir;
}

/** Swaps the template's config for a docs-only one that keeps its theme and its faster build. */
export function writeDocsConfig(dir: string, docs: object, more: object = {}): void {
  const config = {
    title: 'Docs',
    url: 'https://docs.example.com',
    baseUrl: '/',
    trailingSlash: false,
    onBrokenLinks: 'ignore',
    onBrokenAnchors: 'ignore',
    future: { v4: true },
    presets: [
      ['classic', { docs: { sidebarPath: './sidebars.js', ...docs }, blog: false, pages: false }],
    ],
    ...more,
  };
  const file = path.join(dir, 'docusaurus.config.js');
  writeFileSync(file, `export default ${JSON.stringify(config, null, 2)};\n`);
}
