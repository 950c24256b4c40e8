import type { SearchRecord } from '../records';
import type { Action, Task } from './intent';
import { sum } from './matches';
import { operationOf, type Operation } from './operations';
import type { Query, Term } from './readQuery';

/** From 0 to 1, how well an operation that does one thing serves a task that wants another. */
const substitutes: Record<Action, Partial<Record<Action, number>>> = {
  read: { act: 0.3 },
  create: { act: 0.5, update: 0.3 },
  update: { act: 0.5, create: 0.4 },
  delete: { end: 0.6, act: 0.3 },
  end: { delete: 0.8, update: 0.7, act: 0.5 },
  act: { create: 0.9, update: 0.7, act: 0.7, end: 0.3 },
};

const actionFit = (task: Task, { action }: Operation): number =>
  substitutes[task.action][action] ?? Number(task.action === action);

/** From 0 to 1, how well what an operation does suits a query. */
export function suitability({ task, wantsReason }: Query, record: SearchRecord): number {
  return task ? actionFit(task, operationOf(record)) : Number(!wantsReason);
}

/** Each is added to the logarithm of the text's score. */
const weights = {
  action: 1,
  verb: 1,
  sameVerb: 0.3,
  /** The share of the task's other words that the path, the title or the first sentence has. */
  described: 1,
  subjectIsObject: 0.5,
  unaskedInPath: -1.2,
  unaskedInTitle: -0.4,
  /** One thing where the task wants many, or the reverse. */
  otherNumber: -0.8,
};

const fit = (term: Term | undefined, stems: string[]): number =>
  Math.max(0, ...stems.map((root) => term?.get(root) ?? 0));

/** How well an operation does a task. */
export function taskFit(task: Task, terms: Term[], record: SearchRecord): number {
  const operation = operationOf(record);
  const { action, verbs, subject = '', path, title, firstSentence } = operation;
  const verb = terms.find((term) => term.get(task.verb ?? '') === 1);
  const nouns = terms.filter((term) => term !== verb);
  const said = [...path, ...title, ...firstSentence];
  const asked = (root: string): number =>
    task.object.length === 0 && root === subject
      ? 1
      : Math.max(0, ...terms.map((term) => fit(term, [root])));
  const unasked = (stems: string[]): number =>
    Math.log1p(sum(stems.map((root) => 1 - asked(root))));
  // Between "add" and "create" the action has said nearly all.
  const isPlainVerb = task.action !== 'act' && task.action === action;
  // "Refund a payment" creates a refund.
  const mayBeNoun = task.action === 'act' && (action === 'create' || action === 'act');
  const verbFit = isPlainVerb
    ? fit(verb, verbs) * 0.3
    : Math.max(
        fit(verb, mayBeNoun ? [...verbs, subject, ...title] : verbs),
        fit(verb, firstSentence) / 2,
      );
  return sum([
    weights.action * actionFit(task, operation),
    weights.verb * verbFit,
    weights.sameVerb * Number(verbs.includes(task.verb ?? '')),
    (weights.described * sum(nouns.map((term) => fit(term, said)))) / (nouns.length || 1),
    weights.subjectIsObject * Number(task.object.at(-1) === subject),
    weights.unaskedInPath * unasked(path),
    weights.unaskedInTitle * unasked(title),
    weights.otherNumber * Number(task.isOfMany === !operation.isOfMany),
  ]);
}
