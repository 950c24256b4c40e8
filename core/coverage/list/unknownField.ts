import { distance } from 'fastest-levenshtein';
import { nearest } from '../../problems/nearest';

const lastStep = (id: string): string => id.slice(id.lastIndexOf('.') + 1).toLowerCase();

/** What to do about a name that is no field. `endDate` is a new one, and no slip for `startDate`. */
export function adviceFor(name: string, ids: string[], fieldsFile: string): string {
  const best = nearest(name.slice(0, 100), ids);
  const isSlip =
    best !== undefined &&
    distance(name.slice(0, 100).toLowerCase(), best.toLowerCase()) <=
      Math.min(3, Math.max(1, lastStep(name).length / 4));
  return `${isSlip ? `Did you mean "${best}"? ` : ''}If it is new, add it to ${fieldsFile}.`;
}
