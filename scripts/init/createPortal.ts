import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { changeFolder } from '../../core/files/changeFolder';
import { writeFile } from '../../core/files/tree';
import { kebab } from '../../core/openapi/contract/anchors';
import { InputError } from '../../core/problems/InputError';
import { lockfileFor } from '../packaging/lockfile';
import { installFiles, starterFiles, withRelease } from '../packaging/projectFiles';
import { jsonText, packRelease, readOwn, type Files, type Release } from '../packaging/release';
import { sampleNames } from '../packaging/sampleNames';
import { adoptContracts } from './adoptContracts';

/** Fills `dir` with the sample portal or, given contracts, with a portal for them. */
export async function createPortal(dir: string, contracts: string[]): Promise<void> {
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).length > 0))
    throw new InputError(`${dir} is not an empty folder. Choose a new or empty one.`);

  const adopted = contracts.length > 0 ? await adoptContracts(contracts) : undefined;
  const release = packRelease();
  const name =
    kebab(path.basename(dir))
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'docs';
  const manifest = withRelease({ name }, release);
  const files: Files = new Map([
    ...(adopted ?? sampleFiles(release)),
    ...starterFiles(),
    ...installFiles(release),
    ['package.json', jsonText(manifest)],
    ['package-lock.json', jsonText(lockfileFor(manifest, release))],
  ]);
  const scratchIn = existsSync(dir) ? dir : path.dirname(dir);
  mkdirSync(scratchIn, { recursive: true });
  await changeFolder(dir, scratchIn, (staged) => {
    files.forEach((content, file) => writeFile(staged, file, content));
    return [];
  });
}

const sampleFiles = ({ files }: Release): Files =>
  new Map(
    files
      .filter((file) => sampleNames.includes(file.replace(/\/.*/, '')))
      .map((file) => [file, readOwn(file)]),
  );
