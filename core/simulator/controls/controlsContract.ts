import type { Contract, OpenApiDocument } from '../../openapi/contract/types';
import document from './controls.json';

/** From the project root. A workflow names this file as a source. */
export const controlsFile = 'core/simulator/controls/controls.json';

/** The operations that only the simulator has. */
export const controlsContract: Contract = {
  name: 'the simulator',
  files: [],
  document: document as unknown as OpenApiDocument,
};
