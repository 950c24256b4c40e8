import { distance } from 'fastest-levenshtein';
import type { Schema } from '../../openapi/contract/types';
import { unknownFields } from '../../openapi/schema/validation/unknownFields';
import { slimGraphOf } from '../contract/schemaParts';
import type { SlimContract } from '../contract/types';
import { checkSchema, within, type Complaint, type Where } from './checkSchema';

export interface Review {
  /** What the request is refused for. A near miss of a name is among them. */
  complaints: Complaint[];
  /** Each field or parameter that the contract does not name. */
  unknown: Complaint[];
}

export const joinReviews = (reviews: Review[]): Review => ({
  complaints: reviews.flatMap(({ complaints }) => complaints),
  unknown: reviews.flatMap(({ unknown }) => unknown),
});

export function review(contract: SlimContract, schema: Schema, value: unknown, at: Where): Review {
  const expected = { graph: slimGraphOf(contract), schema, direction: 'request' } as const;
  const names = joinReviews(
    unknownFields(value, expected)
      .filter(({ isHidden }) => !isHidden)
      .map(({ path, name, absent }) => reviewName(within(at, path), name, absent)),
  );
  const slips = new Set(names.complaints.map(({ path }) => path));
  const others = checkSchema(contract, schema, value, at).filter(({ path }) => !slips.has(path));
  return { complaints: [...names.complaints, ...others], unknown: names.unknown };
}

/** A name that the contract lacks. `absent` are those that it has there, and the request has not. */
export function reviewName(holder: Where, name: string, absent: string[]): Review {
  const likely = absent.find((known) => isSlipFor(name, known));
  const complaint = {
    ...within(holder, [name]),
    keyword: 'additionalProperties',
    message: `is not in the contract${likely ? ` (did you mean ${likely}?)` : ''}`,
    params: likely ? { likely } : {},
  };
  return { complaints: likely ? [complaint] : [], unknown: [complaint] };
}

/** Another letter case or separator, two letters swapped, or a letter or two in a long name. */
function isSlipFor(sent: string, known: string): boolean {
  const [a = '', b = ''] = [sent, known].map((name) => name.toLowerCase().replace(/[\s_.-]/g, ''));
  if (a === b) return true;
  const lettersOf = (name: string): string => name.replace(/\d/g, '');
  // line3 is no slip for line2.
  if (b.length < 4 || Math.abs(a.length - b.length) > 2 || lettersOf(a) === lettersOf(b))
    return false;
  const edits = distance(a, b);
  if (edits === 2) return b.length >= 10 || [...a].sort().join() === [...b].sort().join();
  // Nor is date one for data.
  return edits === 1 && (b.length > 4 || a.length !== b.length);
}
