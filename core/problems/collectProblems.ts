import { InputError } from './InputError';

let collected: Set<string> | undefined;

/** Notes a mistake after which the work can go on. With nobody collecting, it is thrown. */
export function reportProblem(message: string): void {
  if (!collected) throw new InputError(message);
  collected.add(message);
}

/** Runs `work` to its end, and then fails with one list of all that went wrong in it. */
export async function collectProblems(
  work: () => Promise<unknown>,
  describe: (failure: unknown) => string,
): Promise<void> {
  const problems = (collected = new Set<string>());
  let last: string[] = [];
  try {
    await work();
  } catch (failure) {
    if (process.env.DEBUG) console.error(failure);
    last = [describe(failure)];
  } finally {
    collected = undefined;
  }
  const all = [...[...problems].sort(new Intl.Collator('en', { numeric: true }).compare), ...last];
  if (all.length > 0) throw new InputError(all.join('\n'));
}
