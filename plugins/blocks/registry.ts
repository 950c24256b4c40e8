import { ApiDiff } from '../api-diff/ApiDiff';
import * as reference from '../api-reference/guides/referenceBlocks';
import * as samples from '../api-reference/guides/sampleBlocks';
import * as schemas from '../api-reference/guides/schemaBlocks';
import type { Block } from './block';
import { Code } from './code/Code';
import { FlowDiagram } from './diagrams/Flow';
import { SequenceDiagram } from './diagrams/Sequence';

/** Every block that a page may use, by its name in MDX. `Code` also serves fenced code. */
export const blocks: Record<string, Block> = {
  ...reference,
  ...samples,
  ...schemas,
  ApiDiff,
  Code,
  FlowDiagram,
  SequenceDiagram,
};
