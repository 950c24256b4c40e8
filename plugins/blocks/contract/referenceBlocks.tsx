import * as z from 'zod';
import { listEntries, type Entry } from '../../../core/openapi/contract/listEntries';
import { describeReference } from '../../../core/openapi/reference/describeReference';
import { descriptionHtml } from '../../../core/openapi/reference/prose';
import { proveExamples } from '../../../core/openapi/requests/proveExamples';
import { InputError } from '../../../core/problems/InputError';
import { defineBlock, type Block } from '../block';
import { Prose } from '../reference/Prose';
import { renderReference } from '../reference/renderReference';
import { contractOfPage, contractProps } from './contractOfPage';

function reference(kinds: Entry['kind'][]): Block {
  return defineBlock(
    { ...contractProps, tags: z.array(z.string()).optional() },
    async (props, page) => {
      const { contract, linksFor } = await contractOfPage(props, page);
      const all = kinds.flatMap((kind) => listEntries(contract, kind));
      const unknown = props.tags?.find((tag) => !all.some((entry) => entry.tag === tag));
      if (unknown) throw new InputError(`nothing in ${contract.name} has the tag "${unknown}".`);

      const entries = all.filter((entry) => props.tags?.includes(entry.tag) ?? true);
      // Someone else's file is shown as it is.
      if (!props.file && page.portal.strictContracts)
        entries.forEach((entry) => proveExamples(contract, entry));
      const [language] = page.portal.sampleLanguages;
      return renderReference(describeReference(contract, entries, linksFor(entries), language));
    },
  );
}

export const ApiReference = reference(['operation']);
export const EventReference = reference(['event']);
export const ContractReference = reference(['operation', 'event']);

export const ContractDescription = defineBlock(contractProps, async (props, page) => {
  const { contract, linksFor } = await contractOfPage(props, page);
  return {
    element: (
      <div className="entry-group contract-description">
        <Prose html={descriptionHtml(contract.document.info.description, linksFor())} />
      </div>
    ),
  };
});
