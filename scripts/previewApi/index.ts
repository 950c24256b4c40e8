import path from 'node:path';
import { buildPreview } from './buildPreview';
import { command, projectRoot, runCommand, userPath } from '../command/runCommand';

runCommand(
  command('preview:api', 'Builds the reference for any OpenAPI 3 or Swagger 2.0 file.')
    .argument('<file>', 'the contract, in YAML or JSON', userPath)
    .option('--out-dir <dir>', 'where to write it (default: build-preview)', userPath)
    .action(
      async (
        file: string,
        { outDir = path.join(projectRoot, 'build-preview') }: { outDir?: string },
      ) => {
        await buildPreview(file, outDir);
        console.log(`To read it: npm start -- --dir ${JSON.stringify(outDir)}`);
      },
    ),
);
