import type { JsonObject } from '../../contract/json';
import type { Severity } from '../ProblemList';

/** The document under repair. Each path leads to a value in it. */
export interface Repair {
  document: JsonObject;
  /** A number or flag as the text that its author typed. */
  spell: (value: unknown, path: string[]) => string;
  report: (path: string[], message: string, severity?: Severity) => void;
}
