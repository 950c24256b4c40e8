import path from 'node:path';
import { ownFile } from './ownFile';
import { writeFile } from './tree';

/**
 * An alias that gives one of our modules the exports of another, which the settings choose. It
 * leads to a generated file, because the bundler's cache notices a changed file but not an alias.
 */
export function switchedAlias(
  generatedDir: string,
  name: string,
  chosen: string,
): Record<string, string> {
  const file = `switched/${path.basename(name)}.js`;
  writeFile(generatedDir, file, `export * from ${JSON.stringify(`${ownFile(chosen)}.js`)};\n`);
  return { [`${ownFile(name)}$`]: path.join(generatedDir, file) };
}
