import path from 'node:path';
import { Option } from 'commander';
import { draftEntry } from '../core/changelog/files/draftEntry';
import type { Catalog } from '../core/coverage/fields';
import { readFields } from '../core/coverage/files/readFields';
import { readProviders } from '../core/coverage/files/readProviders';
import { takeSheet } from '../core/coverage/files/takeSheet';
import { listChanges, type Changes } from '../core/coverage/list/listChanges';
import { toRecord } from '../core/coverage/list/toRecord';
import { listFileIn, mainFolder, possibleLists, type CoverageList } from '../core/coverage/lists';
import { plural } from '../core/coverage/plural';
import { changeFolder } from '../core/files/changeFolder';
import { writeFile } from '../core/files/tree';
import { InputError } from '../core/problems/InputError';
import { coveragePath } from '../core/products/addresses';
import { productNamed } from '../core/products/products';
import { loadPortal } from './command/portal';
import { command, projectRoot, runCommand, userPath } from './command/runCommand';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');

function printChanges({ news, details }: Changes): void {
  console.log(bullets([...news, ...details]) || 'Nothing changed.');
}

type Place = Pick<CoverageList, 'folder' | 'path'>;

function placeOfList(productName?: string): Place {
  const main = { folder: mainFolder, path: coveragePath };
  if (!productName) return main;
  const { products } = loadPortal();
  const { id } = productNamed(products, productName);
  return possibleLists(products).find(({ product }) => product === id) ?? main;
}

async function apply(file: string, list: Place, catalog: Catalog): Promise<void> {
  const { dir, coverageLists } = loadPortal();
  const listFile = listFileIn(list.folder);
  const shown = coverageLists.find(({ folder }) => folder === list.folder)?.file;
  if (shown && shown !== path.join(dir, listFile)) {
    throw new InputError(
      `PROVIDERS_FILE names another list, so the site would not show ${listFile}. Unset it, or edit that file.`,
    );
  }
  const { text, changes, notes } = takeSheet(path.join(dir, listFile), file, catalog);
  notes.forEach((note) => console.warn(note));
  const files: Record<string, string> = { [listFile]: text };
  if (changes.news.length > 0) {
    const entry = draftEntry(dir, {
      name: 'coverage',
      title: 'Coverage update',
      description: `${plural(changes.news.length, 'change')} to the coverage of ${catalog.fullPlural}.`,
      body: `${bullets(changes.news)}\n\nThe [coverage explorer](${list.path}) has the whole list.`,
    });
    files[entry.file] = entry.text;
  }
  await changeFolder(dir, dir, (staged) => {
    Object.entries(files).forEach(([name, content]) => writeFile(staged, name, content));
    return [];
  });
  printChanges(changes);
  console.log(`\nWrote ${Object.keys(files).join(' and ')}.`);
}

runCommand(
  command('providers', 'Checks a provider list and prints it as a JSON array of provider records.')
    .argument('<file>', 'the list, as JSON or CSV', userPath)
    .option('--apply', "take it into the site's list, say what changed and draft a changelog entry")
    .option('--product <name>', 'the product whose list it is, if not the main one')
    .addOption(
      new Option('--since <file>', 'print what changed since an earlier list, as Markdown')
        .argParser(userPath)
        .conflicts('apply'),
    )
    .addHelpText('after', '\nThe formats and limits are in manual/coverage.md.')
    .action(
      async (file: string, options: { apply?: boolean; since?: string; product?: string }) => {
        const list = placeOfList(options.product);
        const { catalog } = readFields(projectRoot, list.folder);
        if (options.apply) return apply(file, list, catalog);
        const { providers, notes } = readProviders(file, catalog);
        notes.forEach((note) => console.warn(note));
        if (options.since) {
          const past = readProviders(options.since, catalog, true);
          return printChanges(listChanges(past.providers, providers, catalog));
        }
        const records = providers.map((provider) => toRecord(provider, catalog));
        console.log(JSON.stringify(records, null, 2));
      },
    ),
);
