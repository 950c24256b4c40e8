import { isAbsoluteUrl, type Document } from '@redocly/openapi-core';
import { displayPath } from '../../files/displayPath';
import { InputError } from '../../problems/InputError';
import { refuseOversized } from '../contract/limits';
import type { LoadedContract } from '../contract/types';
import { bundleContract } from './bundleContract';
import type { OverlaySource } from '../contractSource';
import { convertSwagger } from './convertSwagger';
import { withPlainMarkers } from './internal/markers';
import { removeInternal } from './internal/removeInternal';
import { LocalResolver } from './LocalResolver';
import { showLocation } from './Origins';
import { ProblemList } from './ProblemList';
import { readableFolders } from './readableFolders';
import { readVersion } from './readVersion';
import { repairContract } from './repair/repairContract';

export interface ContractOptions {
  overlays?: OverlaySource[];
  /** Folders that a $ref may lead into, besides the contract's own and its repository. */
  folders?: string[];
}

export interface ReadContract extends LoadedContract {
  /** The names, as `namesOfPart` gives them, of what its markers and overlays hide. */
  hidden: Set<string>;
}

/**
 * Reads an OpenAPI 3.0, 3.1 or 3.2 or a Swagger 2.0 file as one OpenAPI 3 document, without its
 * internal parts. It fails only if that cannot be shown. `checkContract` also checks the examples.
 */
export async function loadContract(
  file: string,
  options: ContractOptions = {},
): Promise<ReadContract> {
  const name = displayPath(file);
  try {
    return await read(file, name, options);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause =
      error instanceof RangeError
        ? 'its $refs are chained past the depth limit, which is several hundred links.'
        : (error as Error).message;
    throw new InputError(`${name}: ${cause}`, { cause: error });
  }
}

async function read(
  file: string,
  name: string,
  { overlays = [], folders = [] }: ContractOptions,
): Promise<ReadContract> {
  const roots = [file, ...overlays.map((overlay) => overlay.file)];
  const resolver = new LocalResolver(readableFolders(roots, folders));
  const { origins } = resolver;
  const problems = new ProblemList();
  const root = (await resolver.resolveDocument(null, file, true)) as Document;
  const version = readVersion(root.parsed, name, (field, message) =>
    problems.add('warning', origins.find(root.parsed as object, [field]), message),
  );

  const bundled = await bundleContract({ document: root, version, overlays, resolver, problems });
  const upgraded =
    version === 'oas2' ? await convertSwagger(withPlainMarkers(bundled), origins) : bundled;
  const document = repairContract(upgraded, origins, problems);
  // Putting a target in the place of its $ref can make an object contain itself.
  refuseOversized(document, name);
  const files = [...resolver.getFiles()].filter((one) => !isAbsoluteUrl(one));
  const locate = (path: string[]): string => showLocation(origins.find(document, path));
  const hidden = removeInternal({ document, locate });

  const { warnings, lesserWarnings } = problems.toWarnings();
  return {
    name,
    files,
    document,
    warnings: [...resolver.warnings, ...warnings],
    lesserWarnings,
    locate,
    hidden,
  };
}
