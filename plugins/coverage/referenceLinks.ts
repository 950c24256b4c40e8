import type { FieldSource, FieldsFile } from '../../core/coverage/files/readFields';
import { addressOf, placementOf } from '../../core/openapi/addresses';
import { anchorWithin } from '../../core/openapi/anchorWithin';
import { listEntries, type Entry } from '../../core/openapi/contract/listEntries';
import type { Contract } from '../../core/openapi/contract/types';
import { describeAlone } from '../../core/openapi/reference/describeReference';
import { reportProblem } from '../../core/problems/collectProblems';
import { productContract } from '../../core/products/files/publishedContracts';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';

/** Each field's address in the reference, or '' for one that names no operation. */
export async function referenceLinks(
  portal: Portal,
  productId: string,
  { catalog, sources }: FieldsFile,
): Promise<string[]> {
  const product = portal.products.find(({ id }) => id === productId);
  if (!product || !sources.some(Boolean)) return [];
  const { contract } = await productContract(portal, product);
  const placement = placementOf(product, currentVersion, contract);
  const byId = new Map(listEntries(contract, 'operation').map((one) => [one.operationId, one]));
  const anchors = new Map<Entry, Set<string>>();
  const warnings = new Set<string>();
  const problems: string[] = [];

  function linkOf(source: FieldSource, id: string): string {
    const { operation, property } = source;
    const entry = byId.get(operation);
    if (!entry) {
      warnings.add(
        `${source.placeOfOperation()}: the reference of ${product?.name} has no operation "${operation}", so its fields get no links.`,
      );
      return '';
    }
    if (!anchors.has(entry)) anchors.set(entry, anchorsOf(contract, entry));
    const anchor = anchorWithin(entry.anchor, 'response', ...property);
    if (anchors.get(entry)?.has(anchor)) return addressOf(placement, entry, anchor);
    problems.push(
      `${source.place()}: the field ${id} links to "${property.join('.')}", which the answer of ${operation} does not have. If that was renamed, rename the field and give it "formerly: ${id}", or give it the new "property". "property: false" leaves it unlinked.`,
    );
    return '';
  }

  const links = catalog.fields.map(({ id, index }) =>
    sources[index] ? linkOf(sources[index], id) : '',
  );
  warnings.forEach((warning) => console.warn(warning));
  if (problems.length > 0) reportProblem(problems.join('\n'));
  return links;
}

function anchorsOf(contract: Contract, entry: Entry): Set<string> {
  const within = (node: unknown): string[] =>
    typeof node === 'object' && node !== null
      ? Object.entries(node).flatMap(([key, value]) => (key === 'anchor' ? value : within(value)))
      : [];
  return new Set(within(describeAlone(contract, entry, {}, '').entry.sections));
}
