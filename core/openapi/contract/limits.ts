import { InputError } from '../../problems/InputError';

export const limits = { megabytes: 20, depth: 200, values: 2_000_000, fieldsPerPage: 200_000 };

/** Counts a YAML alias each time it is used, so a small file that expands hugely is refused too. */
export function refuseOversized(parsed: unknown, file: string): void {
  let values = 0;
  const path: string[] = [];
  const refuse = (cause: string): never => {
    throw new InputError(`${file} at #/${path.slice(0, 6).join('/')}/...: ${cause}`);
  };
  const visit = (node: unknown): void => {
    if (++values > limits.values) {
      refuse(
        `past the size limit of ${limits.values.toLocaleString('en')} values, aliases expanded.`,
      );
    }
    if (typeof node !== 'object' || node === null) return;
    if (path.length >= limits.depth)
      refuse(`nested past the depth limit of ${limits.depth} levels.`);
    for (const [key, child] of Object.entries(node)) {
      path.push(key);
      visit(child);
      path.pop();
    }
  };
  visit(parsed);
}
