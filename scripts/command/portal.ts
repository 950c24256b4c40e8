import { readPortal } from '../../core/settings/files/readPortal';
import type { Portal } from '../../core/settings/portal';
import { navigation } from '../../navigation';
import { redirects } from '../../redirects';
import { site } from '../../site.config';
import { projectRoot } from './runCommand';

/** The owner's settings, for a command. */
export const loadPortal = (): Portal =>
  readPortal(projectRoot, { site, navigation, redirects }, process.env);
