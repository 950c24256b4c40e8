import type { Contract, Warnings } from '../contract/types';
import { diffContracts, type Change } from './diffContracts';
import { code } from './difference';

type Loaded = Contract & Partial<Warnings>;

const brokenRefsOf = ({ warnings = [] }: Loaded): Set<string> =>
  new Set(warnings.flatMap((one) => /\$ref "(.*)" points at nothing\./.exec(one)?.[1] ?? []));

/**
 * Also lists each new $ref to nothing that loading left out, such as a parameter's. One may stand in
 * a hidden part, so this is for the owner and not for a page.
 */
export function diffLoaded(before: Loaded, after: Loaded): Change[] {
  const changes = diffContracts(before, after);
  const known = brokenRefsOf(before);
  const unread = [...brokenRefsOf(after)]
    .filter((ref) => !known.has(ref) && !changes.some(({ text }) => text.includes(code(ref))))
    .map((ref): Change => ({
      text: `The contract now refers to ${code(ref)}, which it does not define.`,
      verdict: 'review',
      places: [],
    }));
  return changes.toSpliced(
    changes.filter(({ verdict }) => verdict === 'breaking').length,
    0,
    ...unread,
  );
}
