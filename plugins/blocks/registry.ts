import { ApiDiff } from './contract/ApiDiff';
import { Deprecations } from './contract/Deprecations';
import * as introduction from './contract/introductionBlocks';
import * as reference from './contract/referenceBlocks';
import * as samples from './contract/sampleBlocks';
import * as schemas from './contract/schemaBlocks';
import { SimulatorTest } from './contract/SimulatorTest';
import { WorkflowStep } from './contract/WorkflowStep';
import type { Block } from './block';
import { Code } from './code/Code';
import { FlowDiagram } from './diagrams/Flow';
import { SequenceDiagram } from './diagrams/Sequence';

/** Every block that a page may use, by its name in MDX. `Code` also serves fenced code. */
export const blocks: Record<string, Block> = {
  ...introduction,
  ...reference,
  ...samples,
  ...schemas,
  ApiDiff,
  Code,
  Deprecations,
  FlowDiagram,
  SequenceDiagram,
  SimulatorTest,
  WorkflowStep,
};
