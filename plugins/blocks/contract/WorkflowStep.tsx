import path from 'node:path';
import * as z from 'zod';
import { requestFrame, requestPanel } from '../../../core/openapi/reference/describeSamples';
import { buildRequest } from '../../../core/openapi/requests/buildRequest';
import { workflowPath } from '../../../core/openapi/workflows/arazzo';
import { readWorkflow } from '../../../core/openapi/workflows/files/readWorkflow';
import { sourcesOf } from '../../../core/openapi/workflows/files/sourcesOf';
import { WorkflowReader } from '../../../core/openapi/workflows/WorkflowReader';
import { controlsContract } from '../../../core/simulator/controls/controlsContract';
import { defineBlock } from '../block';
import { Samples } from '../reference/Samples';
import { contractOfPage, type PageContract } from './contractOfPage';

/** A workflow's request, with what it takes from earlier steps and gives to later ones. */
export const WorkflowStep = defineBlock(
  { workflow: z.string(), step: z.string() },
  async (props, page) => {
    const fileName = path.join(page.portal.dir, workflowPath(props.workflow));
    page.dependOn([path.dirname(fileName)]);
    const file = readWorkflow(fileName);
    const sources = new Map<string, Pick<PageContract, 'contract' | 'hrefOf'>>();
    for (const [name, product] of sourcesOf(file, page.portal.products)) {
      sources.set(
        name,
        product
          ? await contractOfPage({ contract: product.name }, page)
          : { contract: controlsContract, hrefOf: () => undefined },
      );
    }
    const contracts = new Map([...sources].map(([name, { contract }]) => [name, contract]));
    const { source, contract, entry, values, data } = new WorkflowReader(file, contracts).step(
      props.step,
    );
    const [language] = page.portal.sampleLanguages;
    const panel = requestPanel(buildRequest(contract, entry, values), language);
    const frame = requestFrame(contract, entry, [panel]);
    return {
      element: (
        <div className="workflow-step" data-step={JSON.stringify(data)}>
          <Samples frame={frame} href={sources.get(source)?.hrefOf(entry)} />
        </div>
      ),
    };
  },
);
