import isEqual from 'fast-deep-equal';
import { InputError } from '../../../problems/InputError';
import { objectsIn } from '../../contract/json';
import type { Contract, Schema, SchemaObject } from '../../contract/types';
import { isNull } from '../../schema/collectParts';
import { code, judge, type Difference, type Finding, type Flow, type Verdict } from '../difference';
import type { Hidden } from './compareFields';
import { isNote, undefinedRefOf } from './compareKeywords';
import { compareValue } from './compareValue';
import { nullRank, valueOf, type Comparison, type Pair, type Value } from './value';

const mostComparisons = 300_000;

export interface SchemaPlace {
  /** What a sentence calls the whole value. */
  name: string;
  part?: string;
  flow: Flow;
  hidden: Hidden;
  isXml?: boolean;
}

/** A request or a response, and the way that it travels. */
export interface Message extends Omit<SchemaPlace, 'name'> {
  schemas: SchemaComparer;
}

interface Node extends Comparison {
  name: string;
  /** The named schema in which the value was written. */
  schema?: string;
  children: Node[];
  parents: Node[];
  /** It or something inside it differs. */
  isChanged?: boolean;
}

/** What the conditions and choices above a value do to the verdict on it. */
type Setting = ReadonlySet<NonNullable<Pair['under']>>;

/** Compares the schemas of two contracts. Each pair is worked out once, however often it is used. */
export class SchemaComparer {
  private readonly ids = new Map<SchemaObject, number>();
  private readonly nodes = new Map<string, Node>();
  /** The named schema that each schema object stands in, and the named schemas themselves. */
  private readonly owners = new Map<unknown, string>();
  private readonly named = new Set<Schema>();

  constructor(
    readonly before: Contract,
    readonly after: Contract,
  ) {
    for (const { document } of [before, after]) {
      for (const [name, schema] of Object.entries(document.components?.schemas ?? {})) {
        this.named.add(schema);
        for (const inner of objectsIn(schema)) this.owners.set(inner, name);
      }
    }
  }

  /** Whether a comparison has come across this schema. */
  hasMet(schema: Schema): boolean {
    return typeof schema === 'object' && this.ids.has(schema);
  }

  /** A schema that is used many times in one value is listed at its shallowest place. */
  compare(old: Schema | undefined, now: Schema | undefined, place: SchemaPlace): Finding[] {
    const { name, part, flow, hidden, isXml } = place;
    const before = valueOf(this.before, [old ?? true]);
    const after = valueOf(this.after, [now ?? true]);
    const pair = { step: '', before, after };
    if (isUntouched(pair)) return [];
    const root = this.explore(pair, name, hidden);
    const queue: [Node, string, Setting][] = [[root, '', new Set()]];
    const visited = new Map<string, Set<Node>>([['', new Set([root])]]);
    const findings: Finding[] = [];

    for (const [node, path, setting] of queue) {
      for (const difference of node.differences) {
        if (difference.isOnlyInXml && !isXml) continue;
        findings.push({
          text: difference.text,
          removed: difference.removed,
          verdict: verdictOn(difference, flow, setting),
          schema: difference.at ? this.owners.get(difference.at) : node.schema,
          part,
          path: path.replace(/^\./, '') || undefined,
        });
      }
      node.children.forEach((child, index) => {
        if (!child.isChanged) return;
        const { step, under } = node.pairs[index] as Pair;
        const inner = under ? enter(setting, under) : setting;
        const key = inner.size > 0 ? [...inner].sort().join() : '';
        const seen = visited.get(key) ?? new Set();
        if (seen.has(child)) return;
        visited.set(key, seen.add(child));
        queue.push([child, path + step, inner]);
      });
    }
    return findings;
  }

  /** Compares all that a pair leads to, and marks the ways to what differs. */
  private explore(pair: Pair, name: string, hidden: Hidden): Node {
    const fresh: Node[] = [];
    const root = this.nodeOf(pair, name, hidden, fresh);
    for (const node of fresh) {
      node.children = node.pairs.map((inner) =>
        this.nodeOf(inner, nameOf(inner.step, node.name), hidden, fresh),
      );
      for (const child of node.children) child.parents.push(node);
    }
    const changed = new Set(
      fresh.filter((node) => node.differences.length > 0 || node.children.some((c) => c.isChanged)),
    );
    for (const node of changed) {
      node.isChanged = true;
      for (const parent of node.parents) changed.add(parent);
    }
    return root;
  }

  private nodeOf({ before, after }: Pair, placeName: string, hidden: Hidden, fresh: Node[]): Node {
    const idOf = (part: SchemaObject): number =>
      this.ids.get(part) ?? this.ids.set(part, this.ids.size).size - 1;
    const sideOf = (value: Value): { last?: SchemaObject; rank: number; key: string } => {
      const { parts, choices, isOption } = value;
      const telling = parts.all.filter((part) => this.named.has(part) || !isWrapper(part));
      const rank = nullRank(value);
      const key = [telling.map(idOf), parts.isNever, choices.length, isOption, rank].join(' ');
      return { last: telling.at(-1), rank, key };
    };
    const [old, now] = [sideOf(before), sideOf(after)];
    const [oldOwner, owner] = [this.owners.get(old.last), this.owners.get(now.last)];
    // A named schema goes by its own name, so that a change to it reads the same wherever it is used.
    const isShared = oldOwner === owner && old.rank === now.rank;
    const isNamed = isShared && [old, now].every(({ last }) => last && this.named.has(last));
    const name = isNamed ? code(owner) : placeName;
    const holder = this.owners.get(after.schemas.at(-1)) ?? this.owners.get(before.schemas.at(-1));
    const schema = isShared ? owner : holder;

    const key = [old.key, now.key, hidden, name, schema].join('|');
    const known = this.nodes.get(key);
    if (known) return known;
    if (this.nodes.size >= mostComparisons) {
      throw new InputError(
        `${this.after.name}: past the limit of ${mostComparisons.toLocaleString('en')} values to compare. Split the contract.`,
      );
    }
    const { differences, pairs } = compareValue(name, before, after, hidden);
    const node = {
      name,
      schema,
      differences,
      pairs: pairs.filter((pair) => !isUntouched(pair)),
      children: [],
      parents: [],
    };
    this.nodes.set(key, node);
    fresh.push(node);
    return node;
  }
}

/** Most of a large contract is written as before, and leads to no other schema. */
function isUntouched({ before, after }: Pair): boolean {
  const leadsOn = (one: object): boolean =>
    '$ref' in one || '$dynamicRef' in one || 'discriminator' in one;
  return isEqual(before.schemas, after.schemas) && ![...objectsIn(before.schemas)].some(leadsOn);
}

/** A part that only points at others, and perhaps allows null beside them. */
function isWrapper(part: SchemaObject): boolean {
  const isSingle = (key: string): boolean =>
    (key === 'oneOf' || key === 'anyOf') && part[key]?.filter((one) => !isNull(one)).length === 1;
  return (
    undefinedRefOf(part) === undefined &&
    Object.keys(part).every(
      (key) => ['$ref', 'allOf', 'nullable'].includes(key) || isNote(key) || isSingle(key),
    )
  );
}

function nameOf(step: string, parent: string): string {
  if (step.startsWith('.')) return code(step.slice(1));
  const item = 'each item of ';
  return step === '[]' && !parent.startsWith(item) ? item + parent : parent;
}

function enter(setting: Setting, under: NonNullable<Pair['under']>): Setting {
  const inner = new Set(setting).add(under);
  if (under !== 'overlap') inner.add('rule');
  if (under === 'not' && setting.has('not')) inner.delete('not');
  return inner;
}

function verdictOn(difference: Difference, flow: Flow, setting: Setting): Verdict {
  const opposite = flow === 'sent' ? 'received' : 'sent';
  const { verdict } = judge(difference, setting.has('not') ? opposite : flow);
  if (verdict !== 'compatible') return verdict;
  // In a condition even an optional field decides what is valid.
  const isDoubtful =
    difference.breaks.length === 0
      ? setting.has('rule')
      : setting.has('if') || setting.has('overlap');
  return isDoubtful ? 'review' : verdict;
}
