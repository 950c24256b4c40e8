import { validate, type OutputUnit, type Schema as Validated } from '@cfworker/json-schema';
import { isObject } from '../../contract/json';
import type { Schema, SchemaObject } from '../../contract/types';
import type { Direction } from '../shape';
import { describeRule, type BrokenRule } from './describeRule';
import { Rules, type Origin } from './Rules';
import type { SchemaGraph } from './SchemaGraph';

/** One rule that one place in a value broke. */
export interface Fault extends BrokenRule {
  path: string[];
  origin?: Origin;
  /** For a choice that no option meets: the faults of the option that came nearest. */
  nearest?: Fault[];
}

/** A schema, and the way in which a value for it travels. */
export interface Expected {
  graph: SchemaGraph;
  schema: Schema;
  direction: Direction;
}

const onlyPointsDeeper =
  /^(\$ref|allOf|if|properties|(pattern|additional|unevaluated)Properties|(prefixI|unevaluatedI|i)tems|dependentSchemas|propertyNames)$/;

/** Choices within choices can double the work at each level of a value. */
const mostRefs = { perValue: 300, inAll: 2_000_000 };

const mostFaults = 200;

const rulesByGraph = new WeakMap<SchemaGraph, Partial<Record<Direction, Rules>>>();

function rulesOf({ graph, direction }: Expected): Rules {
  const known = rulesByGraph.get(graph) ?? {};
  rulesByGraph.set(graph, known);
  return (known[direction] ??= new Rules(graph, direction));
}

export const isValid = (value: unknown, expected: Expected): boolean =>
  !errorsOf(value, expected, true)?.length;

/** The one judgement of a value, for examples in the build and for requests in the simulator. */
export function findFaults(value: unknown, expected: Expected): Fault[] {
  const first = errorsOf(value, expected, true) ?? [];
  if (first.length === 0) return [];
  return faultsOf(errorsOf(value, expected, false) ?? first, expected);
}

/** Undefined where the check has no end, as for a schema that is its own condition. */
function errorsOf(value: unknown, expected: Expected, isQuick: boolean): OutputUnit[] | undefined {
  const rules = rulesOf(expected);
  let refsLeft = 0;
  rules.keys = new Set();
  // The library takes no bigint, no undefined and no key with half a character.
  const plain = (one: unknown): unknown => {
    refsLeft = Math.min(refsLeft + mostRefs.perValue, mostRefs.inAll);
    if (Array.isArray(one)) return one.map(plain);
    if (!isObject(one)) return typeof one === 'bigint' ? Number(one) : (one ?? null);
    const entries = Object.entries(one).flatMap(([key, child]) => {
      rules.keys.add(key.toWellFormed());
      return child === undefined ? [] : [[key.toWellFormed(), plain(child)]];
    });
    return Object.fromEntries(entries);
  };
  const lookup = new Proxy<Record<string, Validated>>(
    {},
    {
      get(_none, name: string) {
        if (--refsLeft < 0) throw new RangeError('The check is too long.');
        return rules.named(name);
      },
    },
  );
  try {
    const rule = rules.of(expected.schema) as Validated;
    return validate(plain(value), rule, '2020-12', lookup, isQuick).errors;
  } catch (error) {
    if ((error as Error).name === 'RangeError') return undefined;
    throw error;
  }
}

/** The library lists a choice's error first, and then those of each option. */
function faultsOf(errors: OutputUnit[], expected: Expected): Fault[] {
  const faults: Fault[] = [];
  for (let index = 0; index < errors.length && faults.length < mostFaults; index++) {
    const error = errors[index] as OutputUnit;
    if (onlyPointsDeeper.test(error.keyword)) continue;
    const prefix = `${error.keywordLocation}/`;
    const options = new Map<number, OutputUnit[]>();
    for (; errors[index + 1]?.keywordLocation.startsWith(prefix); index++) {
      const inner = errors[index + 1] as OutputUnit;
      const option = parseInt(inner.keywordLocation.slice(prefix.length));
      if (!options.get(option)?.push(inner)) options.set(option, [inner]);
    }
    const fault = toFault(error, expected);
    const isUnmet = error.keyword === 'anyOf' || error.error.endsWith('(0 matches).');
    const each = isUnmet ? [...options.values()].map((inner) => faultsOf(inner, expected)) : [];
    faults.push(...faultsOfChoice(fault, each));
  }
  return faults;
}

/** Where the value was plainly meant for one option, only that option's faults are worth saying. */
function faultsOfChoice(choice: Fault, all: Fault[][]): Fault[] {
  const options = all.filter((faults) => faults[0]?.params.type !== 'null');
  if (options.length === 1) return options.flat();
  const depth = choice.path.length;
  const isOtherKind = ({ keyword, path }: Fault): boolean =>
    keyword === 'discriminator' ||
    (path.length === depth && /^(type|enum|const|anyOf|oneOf)$/.test(keyword));
  const isOtherTag = ({ params, path }: Fault): boolean =>
    path.length === depth + 1 && (params.allowedValues as unknown[] | undefined)?.length === 1;
  const ofKind = options.filter((faults) => !faults.some(isOtherKind));
  const tagged = ofKind.filter((faults) => !faults.some(isOtherTag));
  const likely = [tagged, ofKind].find((some) => some.length > 0);
  if (likely?.length === 1) return likely.flat();
  const [nearest] = (likely ?? options).toSorted((a, b) => a.length - b.length);
  return [{ ...choice, nearest }];
}

function toFault(error: OutputUnit, expected: Expected): Fault {
  const rules = rulesOf(expected);
  const stepInto = (node: unknown, key: string): unknown => {
    const child = (node as SchemaObject | undefined)?.[key];
    return key === '$ref' && typeof child === 'string' ? rules.named(child) : child;
  };
  const holder = segmentsOf(error.keywordLocation)
    .slice(0, -1)
    .reduce(stepInto, rules.of(expected.schema));
  const rule = isObject(holder) ? (holder as SchemaObject) : { not: true };
  const origin = rules.origins.get(rule);
  const missing = error.keyword === 'required' ? /"(.*)"/s.exec(error.error)?.[1] : undefined;
  return {
    ...describeRule(error, rule, origin),
    path: [...segmentsOf(error.instanceLocation), ...(missing === undefined ? [] : [missing])],
    origin: origin && { ...origin, keyword: origin.keyword ?? error.keyword },
  };
}

function segmentsOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => decodeURI(segment).replaceAll('~1', '/').replaceAll('~0', '~'));
}
