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
    ['README.md', readme],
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

const readme = `# Developer docs

This portal is built from the contracts in \`openapi/\`. It needs Node.js 20.19, 22.13, or 24 and later.

\`\`\`sh
npm start     # installs, builds and serves http://localhost:3000
npm run dev   # the same, with hot reload
npm test      # checks contracts, links, published routes, samples and workflows
\`\`\`

After the first command, the manual is in \`node_modules/provider-docs/manual/\`.

| To                               | Edit                         | Read               |
| -------------------------------- | ---------------------------- | ------------------ |
| Change the name, logo or colours | \`site.config.ts\`, \`static/\`  | \`settings.md\`      |
| Change the API                   | \`openapi/\`                   | \`contracts.md\`     |
| Add a page                       | \`docs/\`, \`navigation.ts\`     | \`writing-pages.md\` |
| Publish the site                 |                              | \`deploying.md\`     |
| Take a later release             |                              | \`adopting.md\`      |

Commit \`.portal/\` too. It holds the package that builds the site.
`;
