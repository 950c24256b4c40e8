import { exampleTest } from '../../../core/simulator/exampleTest';
import { defineBlock } from '../block';
import { CodeFrame, CodePanel } from '../code/CodeFrame';
import { highlight } from '../code/highlight';
import { contractOfPage, contractProps } from './contractOfPage';

const title = 'api.test.mjs';

/** A whole test that runs against simulator.mjs, for one of the page's own operations. */
export const SimulatorTest = defineBlock(contractProps, async (props, page) => {
  const { contract } = await contractOfPage(props, page);
  const html = highlight(exampleTest(contract), 'javascript');
  return {
    element: (
      <CodeFrame name={title} kind="code" title={title}>
        <CodePanel html={html} grammar="javascript" />
      </CodeFrame>
    ),
  };
});
