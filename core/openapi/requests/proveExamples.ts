import { InputError } from '../../problems/InputError';
import type { Entry } from '../contract/listEntries';
import type { Contract, WithExamples } from '../contract/types';
import { checkValue } from '../schema/checkValue';
import type { Direction } from '../schema/shape';
import { isJson, listExamples, schemaHolder } from './listExamples';

/** Fails unless every example that the entry shows fits its own schema. */
export function proveExamples(contract: Contract, entry: Entry): void {
  const prove = (holder: WithExamples, direction: Direction, name: string): void => {
    for (const example of listExamples(contract, holder, direction)) {
      try {
        checkValue(example.value, { contract, schema: holder.schema, direction, name });
      } catch (error) {
        const which = example.name ? `the example "${example.name}"` : 'the example';
        throw new InputError(
          `${contract.name}, ${entry.method.toUpperCase()} ${entry.name}: ${which} does not fit its schema. ${(error as Error).message}`,
        );
      }
    }
  };
  const bodies = [
    ['body', entry.body] as const,
    ...entry.responses.map(([status, body]) => [`response ${status}`, body] as const),
  ];

  for (const parameter of entry.parameters)
    prove(schemaHolder(parameter), 'request', parameter.name);
  for (const [name, body] of bodies) {
    const direction = name === 'body' && entry.kind === 'operation' ? 'request' : 'response';
    for (const [type, media] of Object.entries(body?.content ?? {})) {
      if (isJson(type)) prove(media, direction, name);
    }
  }
}
