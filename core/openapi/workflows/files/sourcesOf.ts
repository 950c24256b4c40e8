import { posix } from 'node:path';
import { InputError } from '../../../problems/InputError';
import { controlsFile } from '../../../simulator/controls/controlsContract';
import { workflowsFolder, type WorkflowFile } from '../arazzo';

interface Owner {
  slug: string;
  contracts: { file: string }[];
}

/**
 * The product behind each of a workflow's sources, by name. The simulator's controls have none. A
 * file that was written elsewhere may give its contract by the file's name, or the product's slug.
 */
export function sourcesOf<Product extends Owner>(
  { document, placeOf }: WorkflowFile,
  products: Product[],
): Map<string, Product | undefined> {
  const filesOf = ({ contracts }: Owner): string[] =>
    contracts.map(({ file }) => posix.normalize(file));
  return new Map(
    document.sourceDescriptions.map(({ name, url, type = 'openapi' }, index) => {
      const place = placeOf(['sourceDescriptions', index, 'url']);
      if (type !== 'openapi')
        throw new InputError(
          `${place}: a page cannot use a source of the type ${type}, only OpenAPI contracts.`,
        );
      const file = posix.join(workflowsFolder, url);
      if (file === controlsFile) return [name, undefined];
      const [product] =
        [
          products.filter((one) => filesOf(one).includes(file)),
          products.filter((one) =>
            filesOf(one).some((own) => posix.basename(own) === posix.basename(file)),
          ),
          products.filter(({ slug }) => slug === name),
        ].find(({ length }) => length === 1) ?? [];
      if (product) return [name, product];
      const known = [...products.flatMap(filesOf), controlsFile]
        .map((one) => posix.relative(workflowsFolder, one))
        .join(', ');
      throw new InputError(`${place}: ${url} is no product's contract. Use one of: ${known}.`);
    }),
  );
}
