import path from 'node:path';
import createJiti from 'jiti';
import { isFile } from '../../files/tree';
import { InputError } from '../../problems/InputError';
import type { OwnerSettings } from './readPortal';

export const settingsFiles = {
  site: 'site.config.ts',
  navigation: 'navigation.ts',
  redirects: 'redirects.ts',
};

/** Runs the owner's settings files. Only site.config.ts has to be there. */
export function readSettings(dir: string): OwnerSettings {
  if (!isFile(path.join(dir, settingsFiles.site))) {
    throw new InputError(
      `${dir} has no ${settingsFiles.site}. Run this in a portal's folder, or make one with "provider-docs init".`,
    );
  }
  const load = createJiti(__filename, { requireCache: false });
  function read<Name extends keyof OwnerSettings>(name: Name): OwnerSettings[Name] {
    const file = settingsFiles[name];
    try {
      const value = isFile(path.join(dir, file)) ? load(path.join(dir, file))[name] : {};
      if (value === undefined) throw new Error(`it must export "${name}".`);
      return value;
    } catch (error) {
      throw new InputError(`${file}: ${(error as Error).message}`, { cause: error });
    }
  }
  return { site: read('site'), navigation: read('navigation'), redirects: read('redirects') };
}
