import path from 'node:path';
import { command, projectRoot, runCommand, userPath } from '../command/runCommand';
import { readIndexedPages } from '../../core/search/files/indexFiles';
import { loadPortal } from '../command/portal';
import { publish } from './publish';
import { readPublishSettings } from '../../plugins/search/readSettings';
import { toDocuments } from './toDocuments';

runCommand(
  command('search:publish', "Loads the built site's search records into Typesense.")
    .option('--out-dir <dir>', 'the folder of the build (default: build)', userPath)
    .addHelpText(
      'after',
      '\nNeeds TYPESENSE_URL, TYPESENSE_COLLECTION and TYPESENSE_ADMIN_KEY. See manual/search.md.',
    )
    .action(async ({ outDir = path.join(projectRoot, 'build') }: { outDir?: string }) => {
      const settings = readPublishSettings(process.env);
      const notes = await publish(
        toDocuments(readIndexedPages(outDir), loadPortal().products),
        settings,
      );
      notes.forEach((note) => console.log(note));
    }),
);
