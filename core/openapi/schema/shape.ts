import type { ApiObject } from '../contract/objects/listObjects';
import type { AllowedValue } from './allowedValues';
import type { Parts } from './collectParts';
import type { Fact } from './describeLimits';

/** A schema as a finite tree, which the page, the samples and the checks all read. */
export interface Shape {
  parts: Parts;
  types: string[];
  description?: string;
  deprecated: boolean;
  facts: Fact[];
  values?: AllowedValue[];
  fields: Field[];
  items?: Shape;
  choices: Choice[];
  /** Set in place of fields, items and choices when the page shows them somewhere else. */
  sameAs?: { anchor: string; label: string };
  /** The object that it is, on a page that links to objects. */
  object?: ApiObject;
  /** Set in place of fields, items and choices when only the object's own page holds them. */
  leftOutOf?: Direction;
}

export interface Field {
  name: string;
  anchor: string;
  /** "key" stands for any key of a map, and "position" for one place in a tuple. */
  kind: 'property' | 'key' | 'position';
  required: boolean;
  shape: Shape;
}

export interface Choice {
  heading: string;
  isAlternative: boolean;
  options: { label: string; anchor: string; shape: Shape }[];
}

/** Requests leave out readOnly fields, and responses writeOnly ones. */
export type Direction = 'request' | 'response' | 'both';

export const hiddenBy = { request: 'readOnly', response: 'writeOnly', both: undefined } as const;
