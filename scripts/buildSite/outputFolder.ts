import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { changeFolder } from '../../core/files/changeFolder';
import { readText } from '../../core/files/readText';
import { hashOf, hashOfFile, isFile, listFiles, writeFile } from '../../core/files/tree';
import { InputError } from '../../core/problems/InputError';

/**
 * Lists the files that a build wrote, which are the only ones that the next build may remove. It is
 * published with them, so it holds hashes of their names, which do not lead to an unlisted page.
 */
export const manifestName = '.built-files.json';

/** Has `build` fill an empty folder, then puts its files in place of the last build's. */
export async function replaceBuild(
  given: string,
  build: (staged: string) => Promise<void>,
): Promise<void> {
  const outDir = existsSync(given) ? realpathSync(given) : given;
  refuseForeignFolder(outDir);
  const scratchIn = existsSync(outDir) ? outDir : path.dirname(outDir);
  mkdirSync(scratchIn, { recursive: true });

  await changeFolder(outDir, scratchIn, async (staged) => {
    await build(staged);
    const next = listFiles(staged);
    const present = existsSync(outDir) ? listFiles(outDir, /^\.(git|docusaurus-.*)$/) : [];
    const listed = new Set(readManifest(outDir));
    const isOurs = (name: string): boolean => listed.has(hashOf(name)) || listed.has(name);
    const differs = (name: string): boolean =>
      hashOfFile(path.join(outDir, name)) !== hashOfFile(path.join(staged, name));

    const foreign = new Set(present.filter((name) => !isOurs(name)));
    const inTheWay = next.filter((name) => foreign.has(name) && differs(name));
    if (inTheWay.length > 0) {
      throw new InputError(
        `${outDir} holds ${inTheWay.join(', ')}, which no build wrote and this one would replace. Nothing was changed. Move or delete what is in the way.`,
      );
    }
    const written = next.filter((name) => !foreign.has(name));
    writeFile(staged, manifestName, JSON.stringify(written.map(hashOf).sort()));
    return present.filter((name) => isOurs(name) && !isFile(path.join(staged, name)));
  });
}

function refuseForeignFolder(outDir: string): void {
  if (!existsSync(outDir)) return;
  if (!statSync(outDir).isDirectory()) throw new InputError(`${outDir} is not a folder.`);
  const entries = readdirSync(outDir);
  const isEmptyOfPages = entries.every((name) => name.startsWith('.') || name === 'CNAME');
  if (isEmptyOfPages || entries.includes(manifestName)) return;
  throw new InputError(
    `${outDir} holds files that are not an earlier build: it has no ${manifestName}. Nothing was changed. Choose an empty folder, or empty this one.`,
  );
}

function readManifest(outDir: string): string[] {
  const file = path.join(outDir, manifestName);
  if (!isFile(file)) return [];
  try {
    return JSON.parse(readText(file)).map(String);
  } catch {
    throw new InputError(
      `${file} is not a JSON list of file names. Empty the folder and build again.`,
    );
  }
}
