import * as z from 'zod';
import { defineBlock } from '../block';
import { InputError } from '../../../core/problems/InputError';
import { listEntries, type Entry } from '../../../core/openapi/contract/listEntries';
import { Description } from '../reference/Description';
import { renderReference } from '../reference/renderReference';
import { proveExamples } from '../../../core/openapi/requests/proveExamples';
import { contractOfPage, contractProps, referencePath } from './contractOfPage';

function reference(kinds: Entry['kind'][]): ReturnType<typeof defineBlock> {
  return defineBlock(
    { ...contractProps, tags: z.array(z.string()).optional() },
    async (props, page) => {
      const contract = await contractOfPage(props, page);
      const all = kinds.flatMap((kind) => listEntries(contract, kind));
      const unknown = props.tags?.find((tag) => !all.some((entry) => entry.tag === tag));
      if (unknown) throw new InputError(`nothing in ${contract.name} has the tag "${unknown}".`);
      const entries = all.filter((entry) => props.tags?.includes(entry.tag) ?? true);
      // Someone else's file is shown as it is; the site's own contracts must be right.
      if (!props.file) entries.forEach((entry) => proveExamples(contract, entry));
      const others = [
        ...listEntries(contract, 'operation'),
        ...listEntries(contract, 'event'),
      ].filter((entry) => !kinds.includes(entry.kind));
      const elsewhere = new Map(
        others.map((entry) => [entry.anchor, referencePath(props, page, entry)]),
      );
      return { ...renderReference(contract, entries), elsewhere };
    },
  );
}

export const ApiReference = reference(['operation']);
export const EventReference = reference(['event']);
export const ContractReference = reference(['operation', 'event']);

export const ContractDescription = defineBlock(contractProps, async (props, page) => {
  const { document } = await contractOfPage(props, page);
  return {
    element: (
      <div className="entry-group contract-description">
        <Description text={document.info.description} />
      </div>
    ),
  };
});
