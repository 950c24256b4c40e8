import path from 'node:path';
import * as z from 'zod';
import { isSplit } from '../../../core/openapi/addresses';
import { listEntries, type Entry } from '../../../core/openapi/contract/listEntries';
import type { Contract } from '../../../core/openapi/contract/types';
import { selects } from '../../../core/openapi/files/internal/narrowContract';
import { describeInfo } from '../../../core/openapi/reference/describeInfo';
import { describeReference } from '../../../core/openapi/reference/describeReference';
import { InputError } from '../../../core/problems/InputError';
import { referenceKinds } from '../../../core/products/files/shownByPages';
import { controlsOf } from '../../../core/simulator/files/readSources';
import { defineBlock, type Block } from '../block';
import { renderOverview } from '../entries/renderOverview';
import { Parts } from '../reference/Parts';
import { renderReference } from '../reference/renderReference';
import { contractOfPage, contractOfReference, contractProps } from './contractOfPage';

function reference(kinds: readonly Entry['kind'][]): Block {
  return defineBlock(
    { ...contractProps, tags: z.array(z.string()).optional() },
    async (props, page) => {
      const read = await contractOfReference(props, page);
      const { listed: contract, placement, linksFor, simulated, file } = read;
      const whole = read.published?.whole ?? contract;
      const entriesOf = (one: Contract): Entry[] => kinds.flatMap((kind) => listEntries(one, kind));
      const unknown = props.tags?.find(
        (tag) => !entriesOf(whole).some((entry) => entry.tags.includes(tag)),
      );
      if (unknown) throw new InputError(`nothing in ${whole.name} has the tag "${unknown}".`);

      const isWanted = (entry: Entry): boolean => selects({ kinds, tags: props.tags, file }, entry);
      const entries = entriesOf(contract).filter(isWanted);
      const count = (some: Entry[]): number => some.filter(({ callback }) => !callback).length;
      if (count(entries) < count(entriesOf(whole).filter(isWanted))) {
        throw new InputError(
          "what is published is read from the pages before the build, and this block was not found then. Put it in a page of a product's folder, or in a partial that such a page imports by name.",
        );
      }
      const pages = [...new Set(kinds.map((kind) => placement?.pages[kind] ?? ''))];
      const isWhole = placement && !props.tags && !file;
      const objects = isWhole && placement.hasObjects ? ('linked' as const) : undefined;
      // An owner who divides a reference by tags or files has split it already.
      if (isWhole && pages.every((one) => isSplit(placement, one))) {
        const overview = describeReference(contract, entries, {
          links: linksFor(),
          isOverview: true,
          objects,
        });
        return renderOverview(overview, pages[0] ?? '', page);
      }
      const [language] = page.portal.sampleLanguages;
      const options = { links: linksFor(entries), language, part: props.tags?.[0], objects };
      const model = describeReference(contract, entries, options);
      return { ...renderReference(model), simulated: simulated(entries) };
    },
  );
}

export const ApiReference = reference(referenceKinds.ApiReference);
export const EventReference = reference(referenceKinds.EventReference);
export const ContractReference = reference(referenceKinds.ContractReference);

export const ContractDescription = defineBlock(contractProps, async (props, page) => {
  const { listed, linksFor } = await contractOfPage(props, page);
  const parts = describeInfo(listed, linksFor());
  return {
    model: { parts, groups: [], appendix: [] },
    element: (
      <div className="entry-group contract-description">
        <Parts parts={parts} />
      </div>
    ),
  };
});

/** The operations that only the simulator has. */
export const SimulatorReference = defineBlock({}, async (_props, page) => {
  page.dependOn(['simulation', 'openapi'].map((folder) => path.join(page.portal.dir, folder)));
  const controls = await controlsOf(page.portal);
  const [language] = page.portal.sampleLanguages;
  const entries = listEntries(controls, 'operation');
  return renderReference(describeReference(controls, entries, { language }));
});
