import type { Contract, Schema, SchemaObject } from '../../contract/types';
import { InputError } from '../../../problems/InputError';
import { code, type Finding, type Flow } from '../difference';
import { compareValue, type Comparison, type Hidden } from './compareValue';
import { valueOf, type Pair } from './value';

/** Without a cap, a web of schemas that use each other would have endless paths. */
const placesPerBody = 5;
const mostComparisons = 300_000;

export interface SchemaPlace {
  /** What a sentence calls the whole value. */
  name: string;
  part?: string;
  flow: Flow;
  hidden: Hidden;
}

/** A request or a response, and the way that it travels. */
export interface Message extends Omit<SchemaPlace, 'name'> {
  schemas: SchemaComparer;
}

interface Node extends Comparison {
  name: string;
  children?: Node[];
}

interface Visit {
  node: Node;
  path: string;
  /** The flows by which a difference is judged here. */
  flows: Flow[];
  parent?: Visit;
}

/** Compares the schemas of two contracts. Each pair is worked out once, however often it is used. */
export class SchemaComparer {
  private readonly ids = new Map<SchemaObject, number>();
  private readonly nodes = new Map<string, Node>();

  constructor(
    readonly before: Contract,
    readonly after: Contract,
  ) {}

  compare(old: Schema | undefined, now: Schema | undefined, place: SchemaPlace): Finding[] {
    const { name, part, flow, hidden } = place;
    const before = valueOf(this.before, [old ?? true]);
    const after = valueOf(this.after, [now ?? true]);
    const root = this.nodeOf({ step: '', before, after }, name, hidden);
    const queue: Visit[] = [{ node: root, path: '', flows: [flow] }];
    const visits = new Map<Node, number>();
    const findings: Finding[] = [];

    // Breadth first, so that the places which are listed are the shallowest.
    for (const visit of queue) {
      const { node, path, flows } = visit;
      for (const { text, breaks } of node.differences) {
        const isBreaking = flows.some((one) => breaks.includes(one));
        findings.push({ text, isBreaking, part, path: path.replace(/^\./, '') || undefined });
      }
      node.children ??= node.pairs.map((pair) =>
        this.nodeOf(pair, nameOf(pair.step, node.name), hidden),
      );
      node.children.forEach((child, index) => {
        const count = visits.get(child) ?? 0;
        if (count >= placesPerBody || isInside(visit, child)) return;
        visits.set(child, count + 1);
        const { step, under } = node.pairs[index] as Pair;
        queue.push({ node: child, path: path + step, flows: turn(flows, under), parent: visit });
      });
    }
    return findings;
  }

  private nodeOf({ before, after }: Pair, name: string, hidden: Hidden): Node {
    const idOf = (part: SchemaObject): number =>
      this.ids.get(part) ?? this.ids.set(part, this.ids.size).size - 1;
    const sides = [before, after].map(
      ({ parts, choices }) => `${parts.all.map(idOf)} ${parts.isNever} ${choices.length}`,
    );
    const key = [...sides, hidden, name].join('|');
    let node = this.nodes.get(key);
    if (!node) {
      node = { name, ...compareValue(name, before, after, hidden) };
      if (this.nodes.set(key, node).size > mostComparisons) {
        throw new InputError(
          `${this.after.name}: past the limit of ${mostComparisons.toLocaleString('en')} values to compare. Split the contract.`,
        );
      }
    }
    return node;
  }
}

function nameOf(step: string, parent: string): string {
  if (step.startsWith('.')) return code(step.slice(1));
  const item = 'each item of ';
  return step === '[]' && !parent.startsWith(item) ? item + parent : parent;
}

function isInside(visit: Visit | undefined, node: Node): boolean {
  return visit !== undefined && (visit.node === node || isInside(visit.parent, node));
}

function turn(flows: Flow[], under: Pair['under']): Flow[] {
  if (under === 'if') return ['sent', 'received'];
  return under === 'not' ? flows.map((flow) => (flow === 'sent' ? 'received' : 'sent')) : flows;
}
