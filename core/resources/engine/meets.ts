import { validate, type Schema } from '@cfworker/json-schema';
import type { SchemaObject } from '../../openapi/contract/types';

export const meets = (value: unknown, rule: SchemaObject): boolean =>
  validate(value, rule as Schema, '2020-12', {}).valid;
