import * as z from 'zod';

// The part of Arazzo 1.0 and 1.1 that pages read. `redocly lint` checks the rest.

const parameter = z.looseObject({
  name: z.string(),
  in: z.enum(['path', 'query', 'querystring', 'header', 'cookie']).optional(),
  value: z.unknown(),
  /** What the sample shows for a value that an earlier step gives. */
  'x-example': z.unknown().optional(),
});
const reused = z.looseObject({ reference: z.string(), value: z.unknown().optional() });
const parameters = z.array(z.union([reused, parameter])).optional();

const outputs = z.record(z.string(), z.unknown()).optional();

const step = z.looseObject({
  stepId: z.string(),
  operationId: z.string().optional(),
  operationPath: z.string().optional(),
  workflowId: z.string().optional(),
  parameters,
  requestBody: z
    .looseObject({
      contentType: z.string().optional(),
      payload: z.unknown().optional(),
      replacements: z.array(z.looseObject({ target: z.string(), value: z.unknown() })).optional(),
    })
    .optional(),
  outputs,
});

const workflow = z.looseObject({
  workflowId: z.string(),
  inputs: z.looseObject({ properties: z.looseObject({}).optional() }).optional(),
  parameters,
  steps: z.array(step).min(1),
  outputs,
});

export const arazzoSchema = z.looseObject({
  arazzo: z.string().regex(/^1\.[01]\./, 'expected a version such as "1.0.1" or "1.1.0"'),
  sourceDescriptions: z.array(
    z.looseObject({ name: z.string(), url: z.string(), type: z.string().optional() }),
  ),
  workflows: z.tuple([workflow], workflow),
  components: z.looseObject({ parameters: z.record(z.string(), parameter).optional() }).optional(),
});

export type Arazzo = z.infer<typeof arazzoSchema>;
export type Workflow = z.infer<typeof workflow>;
export type Step = z.infer<typeof step>;
export type StepParameter = z.infer<typeof parameter>;

/** A file of the workflows folder. */
export interface WorkflowFile {
  /** The file's name without its ending, by which pages name it. */
  name: string;
  document: Arazzo;
  /** The file and line of a value, such as "a.arazzo.yaml:12". */
  placeOf: (path: PropertyKey[]) => string;
}

/** From the project root, and also from the root of the built site. */
export const workflowsFolder = 'openapi/workflows';
export const workflowEnding = '.arazzo.yaml';

export const workflowPath = (name: string): string => `${workflowsFolder}/${name}${workflowEnding}`;
