import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { changeFolder } from '../../core/files/changeFolder';
import { readText } from '../../core/files/readText';
import { hashOfFile, isFile, listFiles, writeFile } from '../../core/files/tree';
import { InputError } from '../../core/problems/InputError';

/** Lists the files that a build wrote, which are the only ones that the next build may remove. */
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
    const earlier = new Set(readManifest(outDir) ?? guessBuiltFiles(outDir, present, next));
    const differs = (name: string): boolean =>
      hashOfFile(path.join(outDir, name)) !== hashOfFile(path.join(staged, name));

    const foreign = new Set(present.filter((name) => !earlier.has(name)));
    const inTheWay = next.filter((name) => foreign.has(name) && differs(name));
    if (inTheWay.length > 0) {
      throw new InputError(
        `${outDir} holds ${inTheWay.join(', ')}, which no build wrote and this one would replace. Nothing was changed. Move or delete what is in the way.`,
      );
    }
    writeFile(staged, manifestName, JSON.stringify(next.filter((name) => !foreign.has(name))));
    return present.filter((name) => earlier.has(name) && !isFile(path.join(staged, name)));
  });
}

function refuseForeignFolder(outDir: string): void {
  if (!existsSync(outDir)) return;
  if (!statSync(outDir).isDirectory()) throw new InputError(`${outDir} is not a folder.`);
  const entries = readdirSync(outDir);
  const isEmptyOfPages = entries.every((name) => name.startsWith('.') || name === 'CNAME');
  if (isEmptyOfPages || entries.includes(manifestName) || isUnlistedBuild(outDir)) return;
  throw new InputError(
    `${outDir} holds files that are not an earlier build. Choose an empty folder.`,
  );
}

function readManifest(outDir: string): string[] | undefined {
  const file = path.join(outDir, manifestName);
  if (!isFile(file)) return undefined;
  try {
    return JSON.parse(readText(file)).map(String);
  } catch {
    throw new InputError(`${file} is not a JSON list of file names. Delete it and build again.`);
  }
}

const isUnlistedBuild = (outDir: string): boolean =>
  ['404.html', 'assets', '.nojekyll'].every((name) => existsSync(path.join(outDir, name)));

/** A build that kept no list: what this one writes again, hashed assets, and generated pages. */
function guessBuiltFiles(outDir: string, present: string[], next: string[]): string[] {
  if (!isUnlistedBuild(outDir)) return [];
  const writtenAgain = new Set(next);
  const isHashed = /^assets\/(js|css|blocks)\/(.*\.)?[\da-f]{8,}\.(js|css|txt)(\.LICENSE\.txt)?$/;
  const isGenerated = (page: string): boolean =>
    isFile(path.join(outDir, page)) &&
    /<meta name="?generator"? content="Docusaurus/.test(readText(path.join(outDir, page)));
  return present.filter(
    (name) =>
      writtenAgain.has(name) ||
      isHashed.test(name) ||
      (/\.(html|md)$/.test(name) && isGenerated(name.replace(/\.md$/, '.html'))),
  );
}
