import { build, type BuildFailure, type BuildOptions } from 'esbuild';
import { InputError } from '../problems/InputError';
import { ownFile } from './ownFile';

/** A command as one file that needs only Node. `about` becomes its first line. */
export function bundleCommand(code: string, about: string): Promise<string> {
  const banner = `// ${about}
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;
  return bundle(code, { format: 'esm', minify: true, banner: { js: banner } });
}

export async function bundle(contents: string, options: BuildOptions): Promise<string> {
  try {
    const { outputFiles } = await build({
      ...options,
      stdin: { contents, resolveDir: __dirname },
      // A simulation shares one copy of our classes with the simulator that runs it.
      alias: { 'provider-docs/simulator': ownFile('core/simulator'), '@portal': ownFile('.') },
      bundle: true,
      platform: 'node',
      target: 'node20',
      write: false,
      logLevel: 'silent',
    });
    return outputFiles[0]?.text ?? '';
  } catch (error) {
    const lines = (error as Partial<BuildFailure>).errors?.map(({ location, text }) =>
      location && location.file !== '<stdin>' ? `${location.file}:${location.line}: ${text}` : text,
    );
    throw lines ? new InputError(lines.join('\n')) : error;
  }
}
