import { portalOf } from '../core/settings/fixtures/portal';
import { publicPortal } from '../core/settings/portal';

export default { site: { default: publicPortal(portalOf()) } };
