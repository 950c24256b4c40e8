import type { SchemaObject } from '../../openapi/contract/types';
import { isValid } from '../../openapi/schema/validation/findFaults';

const graph = { resolve: () => undefined };

/** `rule` refers to no other schema. */
export const meets = (value: unknown, rule: SchemaObject): boolean =>
  isValid(value, { graph, schema: rule, direction: 'response' });
