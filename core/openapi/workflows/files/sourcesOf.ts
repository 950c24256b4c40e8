import { posix } from 'node:path';
import { InputError } from '../../../problems/InputError';
import { controlsFile } from '../../../simulator/controls/controlsContract';
import { workflowsFolder, type WorkflowFile } from '../arazzo';

/** The product behind each of a workflow's sources, by name. The simulator's controls have none. */
export function sourcesOf<Product extends { contract: string }>(
  { document, placeOf }: WorkflowFile,
  products: Product[],
): Map<string, Product | undefined> {
  return new Map(
    document.sourceDescriptions.map(({ name, url }, index) => {
      const file = posix.join(workflowsFolder, url);
      const product = products.find(({ contract }) => posix.normalize(contract) === file);
      if (product || file === controlsFile) return [name, product];
      const known = [...products.map(({ contract }) => contract), controlsFile]
        .map((one) => posix.relative(workflowsFolder, one))
        .join(', ');
      throw new InputError(
        `${placeOf(['sourceDescriptions', index, 'url'])}: ${url} is no product's contract. Use one of: ${known}.`,
      );
    }),
  );
}
