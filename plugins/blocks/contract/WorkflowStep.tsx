import path from 'node:path';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { stringifyJson } from '../../../core/openapi/contract/json';
import { say } from '../../../core/texts/say';
import { requestFrame, requestPanel } from '../../../core/openapi/reference/describeSamples';
import { workflowPath } from '../../../core/openapi/workflows/arazzo';
import { readWorkflow } from '../../../core/openapi/workflows/files/readWorkflow';
import { sourcesOf } from '../../../core/openapi/workflows/files/sourcesOf';
import { WorkflowReader, type ShownStep } from '../../../core/openapi/workflows/WorkflowReader';
import { currentVersion } from '../../../core/products/scope';
import { includedFile } from '../../../core/products/versionFiles';
import { controlsContract } from '../../../core/simulator/controls/controlsContract';
import { defineBlock, type Page } from '../block';
import { Samples } from '../reference/Samples';
import { contractOfPage, scopeOfPage, type PageContract } from './contractOfPage';
import { serversNamed } from './serversNamed';

type Source = Pick<PageContract, 'contract' | 'hrefOf' | 'simulated'>;

const controls: Source = {
  contract: controlsContract,
  hrefOf: () => undefined,
  simulated: () => undefined,
};

/** A workflow's request, with what it takes from earlier steps and gives to later ones. */
export const WorkflowStep = defineBlock(
  {
    workflow: z.string(),
    step: z.string(),
    host: z.string().optional(),
    /** For a sign-in: what the guide calls the screens that it stands in for. */
    standsFor: z.string().default('the sign-in screens'),
    /** For a sign-in: the text of its button. */
    action: z.string().optional(),
  },
  async (props, page) => {
    const { reader, sources } = await openWorkflow(props.workflow, page);
    const [language] = page.portal.sampleLanguages;
    function view({ source, contract, entry, values, data }: ShownStep): ReactNode {
      const panel = requestPanel(contract, entry, values, language);
      if (props.host && panel.request)
        panel.request.servers = serversNamed(props.host, page.portal);
      const href = sources.get(source)?.hrefOf(entry);
      return (
        <div key={data.step} data-step={stringifyJson(data)}>
          <Samples frame={requestFrame(contract, entry, [panel])} href={href} />
        </div>
      );
    }

    const steps = reader.requestsOf(props.step);
    const [step, second] = steps;
    const simulated = steps.map(({ source }) => sources.get(source)?.simulated()).find(Boolean);
    if (!step?.data.signIn || second) return { element: steps.map(view), simulated };
    const wait = reader.waitAfter(props.step);
    const element = (
      <div className="stand-in">
        <div className="stand-in-bar needs-script" data-chrome="">
          <p>
            <span className="label label-accent">{say('Stand-in')}</span>{' '}
            {say('Try this step in place of')} {props.standsFor}.
          </p>
          <button type="button" className="action action-primary" data-sign-in="">
            {props.action ?? say('Sign in as a test user')}
          </button>
        </div>
        <details className="fold">
          <summary>{say('Sign in from a terminal, in the simulator')}</summary>
          {view(step)}
          {wait && <p>{say('Then move the clock on, so that the tasks end.')}</p>}
          {wait && view(wait)}
        </details>
      </div>
    );
    return { element };
  },
);

async function openWorkflow(
  name: string,
  page: Page,
): Promise<{ reader: WorkflowReader; sources: Map<string, Source> }> {
  const { product, version } = scopeOfPage(page);
  const isFrozen = product && version !== currentVersion;
  const own = isFrozen ? includedFile(product, version, workflowPath(name)) : workflowPath(name);
  const fileName = path.join(page.portal.dir, own);
  page.dependOn([path.dirname(fileName)]);
  const file = readWorkflow(fileName);
  const sources = new Map<string, Source>();
  for (const [source, owner] of sourcesOf(file, page.portal.products)) {
    sources.set(source, owner ? await contractOfPage({ contract: owner.name }, page) : controls);
  }
  const contracts = new Map([...sources].map(([source, { contract }]) => [source, contract]));
  return { reader: new WorkflowReader(file, contracts), sources };
}
