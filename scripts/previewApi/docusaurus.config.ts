import path from 'node:path';
import type { Config } from '@docusaurus/types';
import { requireTs } from '../../core/files/requireTs';
import type * as Preset from '../../plugins/preset';
import type * as Loading from '../command/portal';

/** buildPreview.ts writes the one page, and names its folder. */
export default function createConfig(): Config {
  const root = path.join(__dirname, '../..');
  const { loadPortal } = requireTs<typeof Loading>(root, 'scripts/command/portal');
  const { previewConfig } = requireTs<typeof Preset>(root, 'plugins/preset');
  return previewConfig(loadPortal(), process.env.PREVIEW_PAGES ?? '', process.env);
}
