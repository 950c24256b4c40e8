import { previewConfig } from '../../plugins/portal/portalConfig';
import { loadPortal } from '../command/portal';

/** buildPreview.ts writes the one page, and names its folder. */
export default previewConfig(loadPortal(), process.env.PREVIEW_PAGES ?? '', process.env);
