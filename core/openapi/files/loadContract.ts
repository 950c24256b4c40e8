import { isAbsoluteUrl, type Document } from '@redocly/openapi-core';
import { displayPath } from '../../files/displayPath';
import { InputError } from '../../problems/InputError';
import { refuseOversized } from '../contract/limits';
import type { LoadedContract } from '../contract/types';
import { bundleContract } from './bundleContract';
import { convertSwagger } from './convertSwagger';
import { removeInternal } from './internal/removeInternal';
import { LocalResolver } from './LocalResolver';
import { showLocation } from './Origins';
import { ProblemList } from './ProblemList';
import { readVersion } from './readVersion';
import { repairContract } from './repair/repairContract';

/**
 * Reads an OpenAPI 3.0, 3.1 or 3.2 or a Swagger 2.0 file as one OpenAPI 3 document, without its
 * internal parts. It fails only if that cannot be shown. `checkContract` also checks the examples.
 */
export async function loadContract(file: string): Promise<LoadedContract> {
  const name = displayPath(file);
  try {
    return await read(file, name);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause =
      error instanceof RangeError
        ? 'its $refs are chained past the depth limit, which is several hundred links.'
        : (error as Error).message;
    throw new InputError(`${name}: ${cause}`, { cause: error });
  }
}

async function read(file: string, name: string): Promise<LoadedContract> {
  const resolver = new LocalResolver();
  const { origins } = resolver;
  const problems = new ProblemList();
  const root = (await resolver.resolveDocument(null, file, true)) as Document;
  const version = readVersion(root.parsed, name, (field, message) =>
    problems.add('warning', origins.find(root.parsed as object, [field]), message),
  );

  const bundled = await bundleContract({ document: root, version, resolver, problems });
  const upgraded = version === 'oas2' ? await convertSwagger(bundled, origins) : bundled;
  const document = repairContract(upgraded, origins, problems);
  // Putting a target in the place of its $ref can make an object contain itself.
  refuseOversized(document, name);
  const files = [...resolver.getFiles()].filter((one) => !isAbsoluteUrl(one));
  removeInternal({ name, files, document });

  const { warnings, lesserWarnings } = problems.toWarnings();
  return {
    name,
    files,
    document,
    warnings: [...resolver.warnings, ...warnings],
    lesserWarnings,
    locate: (path) => showLocation(origins.find(document, path)),
  };
}
