import { readPortal } from '../../core/settings/files/readPortal';
import { readSettings } from '../../core/settings/files/readSettings';
import type { Portal } from '../../core/settings/portal';
import { projectRoot } from './runCommand';

/** The owner's settings, for a command. */
export const loadPortal = (): Portal =>
  readPortal(projectRoot, readSettings(projectRoot), process.env);
