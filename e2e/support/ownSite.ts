import { loadPortal } from '../../scripts/command/portal';

/** The settings of the site that this project holds, whichever products it has. */
export const portal = loadPortal();
