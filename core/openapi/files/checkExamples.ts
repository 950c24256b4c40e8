import { allEntries } from '../contract/listEntries';
import type {
  Body,
  Contract,
  Header,
  LoadedContract,
  MediaType,
  Warnings,
} from '../contract/types';
import { problemsOf } from '../schema/checkValue';
import type { Direction } from '../schema/shape';
import { examplesAt, type StatedExample } from './examplesAt';
import { listReachable } from './internal/listUsed';
import { walk, type Visit } from './walk';

const directions: Direction[] = ['both', 'request', 'response'];
const isJsonType = (type: string): boolean => /[/+]json\b|^\*\/\*$/i.test(type);

/**
 * A contract's warnings, with one more for each example that does not fit its schema. An example
 * that no request or JSON body of the reference shows gives only a lesser warning.
 */
export function checkExamples(contract: LoadedContract): Warnings {
  const found = { warnings: [...contract.warnings], lesserWarnings: [...contract.lesserWarnings] };
  const shown = listShown(contract);
  const unexampled = [...shown.keys()].filter((one) => one.example === undefined && !one.examples);
  const sources = listReachable(
    contract.document,
    unexampled.map(({ schema }) => schema),
  );
  // A parameter that is reached by $ref is copied, but its schema is not.
  const directionsBySchema = new Map([...shown].map(([{ schema }, way]) => [schema, way]));

  for (const visit of walk(contract.document)) {
    const isSchema = visit.kind.name === 'Schema';
    for (const example of examplesAt(contract, visit)) {
      if (isWrittenOut(example, visit)) continue;
      const direction = isSchema ? undefined : directionsBySchema.get(example.schema);
      const problems = findProblems(contract, example, direction);
      if (problems.length === 0) continue;
      const isShown = direction !== undefined || (isSchema && sources.has(visit.node));
      found[isShown ? 'warnings' : 'lesserWarnings'].push(
        `${contract.locate(example.path)}: ${example.label} does not fit its schema. ${problems.join(' ')}`,
      );
    }
  }
  return {
    warnings: [...new Set(found.warnings)],
    lesserWarnings: [...new Set(found.lesserWarnings)],
  };
}

/** The parameters and JSON bodies of every entry, with the way that each travels. */
function listShown(contract: Contract): Map<MediaType, Direction> {
  const shown = new Map<MediaType, Direction>();
  const addBody = (body: Body | Header | undefined, direction: Direction): void => {
    for (const [type, media] of Object.entries(body?.content ?? {})) {
      if (isJsonType(type)) shown.set(media, direction);
    }
  };
  for (const entry of allEntries(contract)) {
    for (const parameter of entry.parameters) {
      if (parameter.content) addBody(parameter, 'request');
      else shown.set(parameter, 'request');
    }
    addBody(entry.body, entry.kind === 'operation' ? 'request' : 'response');
    for (const [, response] of entry.responses) addBody(response, 'response');
  }
  return shown;
}

/** Outside JSON, a text may be the value as it is sent, such as a whole XML document. */
function isWrittenOut({ value, path }: StatedExample, visit: Visit): boolean {
  const isOtherMedia = visit.kind.name === 'MediaType' && !isJsonType(visit.path.at(-1) ?? '');
  return isOtherMedia && typeof value === 'string' && path.at(-1) !== 'dataValue';
}

/** Without a direction, it is enough that the example fits in one. */
function findProblems(
  contract: Contract,
  { value, schema }: StatedExample,
  direction: Direction | undefined,
): string[] {
  const problemsIn = (way: Direction): string[] =>
    problemsOf(value, { contract, schema, direction: way, name: 'value' });
  if (direction) return problemsIn(direction);
  return directions.some((way) => problemsIn(way).length === 0) ? [] : problemsIn('both');
}
