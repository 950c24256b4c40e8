import * as z from 'zod';
import { isSplit } from '../../../core/openapi/addresses';
import { listEntries, type Entry } from '../../../core/openapi/contract/listEntries';
import { describeInfo } from '../../../core/openapi/reference/describeInfo';
import { describeReference } from '../../../core/openapi/reference/describeReference';
import { InputError } from '../../../core/problems/InputError';
import { controlsContract } from '../../../core/simulator/controls/controlsContract';
import { defineBlock, type Block } from '../block';
import { renderOverview } from '../entries/renderOverview';
import { Parts } from '../reference/Parts';
import { renderReference } from '../reference/renderReference';
import { contractOfPage, contractProps } from './contractOfPage';

function reference(kinds: Entry['kind'][]): Block {
  return defineBlock(
    { ...contractProps, tags: z.array(z.string()).optional() },
    async (props, page) => {
      const { contract, placement, linksFor, simulated } = await contractOfPage(props, page);
      const all = kinds.flatMap((kind) => listEntries(contract, kind));
      const unknown = props.tags?.find((tag) => !all.some((entry) => entry.tags.includes(tag)));
      if (unknown) throw new InputError(`nothing in ${contract.name} has the tag "${unknown}".`);

      const entries = all.filter((entry) => props.tags?.includes(entry.tag) ?? true);
      const pages = [...new Set(kinds.map((kind) => placement?.pages[kind] ?? ''))];
      // An owner who divides a reference by tags has split it already.
      if (placement && !props.tags && pages.every((one) => isSplit(placement, one))) {
        const overview = describeReference(contract, entries, {
          links: linksFor(),
          isOverview: true,
        });
        return renderOverview(overview, pages[0] ?? '', page);
      }
      const [language] = page.portal.sampleLanguages;
      const options = { links: linksFor(entries), language, part: props.tags?.[0] };
      const model = describeReference(contract, entries, options);
      return { ...renderReference(model), simulated: simulated() };
    },
  );
}

export const ApiReference = reference(['operation']);
export const EventReference = reference(['event']);
export const ContractReference = reference(['operation', 'event']);

export const ContractDescription = defineBlock(contractProps, async (props, page) => {
  const { contract, linksFor } = await contractOfPage(props, page);
  const parts = describeInfo(contract, linksFor());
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
export const SimulatorReference = defineBlock({}, (_props, page) => {
  const [language] = page.portal.sampleLanguages;
  const entries = listEntries(controlsContract, 'operation');
  return renderReference(describeReference(controlsContract, entries, { language }));
});
