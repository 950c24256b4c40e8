import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import { parsePort } from '../../core/files/parsePort';
import { isFile } from '../../core/files/tree';
import { InputError } from '../../core/problems/InputError';
import { localAddress } from '../../core/settings/readAddress';
import { serveSite, type RunningSite, type Serving } from './serveSite';

export const portOption = new Option('--port <number>', 'the port')
  .env('PORT')
  .argParser(parsePort)
  .default(3000);

/** Serves `dir` under the sub-path that it was built for, once `build` has filled it. */
export async function serveBuild(
  dir: string,
  port: number,
  build?: () => Promise<void>,
): Promise<void> {
  const listen = (address?: Partial<Serving>): Promise<RunningSite> =>
    serveSite(dir, { ...address, port }).catch((error: Error) => {
      throw new InputError(`Cannot serve on port ${port} (${error.message}). Try another --port.`);
    });
  if (build) {
    // A busy port is better reported before the build.
    await (await listen()).close();
    await build();
  }
  const { url } = await listen(addressOfBuild(dir));
  console.log(`The portal is running at ${url}/`);
}

export function addressOfBuild(dir: string): Omit<Serving, 'port'> {
  const file = path.join(dir, '404.html');
  const html = isFile(file) ? readFileSync(file, 'utf8') : '';
  const baseUrl = /src="?([^"\s]*\/)assets\/js\/main\./.exec(html)?.[1];
  if (!baseUrl) throw new InputError(`${dir} holds no build. Run npm run build first.`);
  const origin = /rel="?canonical"? href="?(https?:\/\/[^/"\s>]+)/.exec(html)?.[1];
  return { baseUrl, publicUrl: (origin ?? localAddress) + baseUrl };
}
