import { InputError } from '../problems/InputError';
import { didYouMean } from '../problems/nearest';
import type { SlimContract } from './contract/types';
import type { Simulation } from './simulation';

export function checkHandlers(contracts: SlimContract[], { handlers }: Simulation): void {
  const ids = contracts.flatMap(({ product, operations }) =>
    operations.flatMap(({ id }) => [id, `${product}:${id}`]),
  );
  const problems = Object.keys(handlers)
    .filter((id) => !ids.includes(id))
    .map((id) => `simulation/ handles "${id}", which no contract has.${didYouMean(id, ids)}`);
  if (problems.length > 0) throw new InputError(problems.join('\n'));
}
