import type { SearchRecord } from '../records';
import { stem } from '../words';
import { fillers } from './english';
import { isPlural, saysMany, verbs, wordsIn, type Action } from './intent';

/** What an operation does and to what, as its method, path and title tell. All words are stems. */
export interface Operation {
  action: Action;
  /** The verbs of its title and of the end of its path. */
  verbs: string[];
  /** The last word of the path that names a thing: `items` in `/orders/{id}/items/{id}/ship`. */
  subject?: string;
  path: string[];
  title: string[];
  firstSentence: string[];
  isOfMany: boolean;
}

/** Words that any title or path may have, and that tell no operation from another. */
const padding =
  /^(v\d+|api|single|specific|existing|multiple|all|one|more|new|list|id|by|unique|using|details?|information)$/;

const telling = (words: string[]): string[] => [
  ...new Set(words.filter((word) => !fillers.has(word) && !padding.test(word)).map(stem)),
];

const known = new WeakMap<SearchRecord, Operation>();

export function operationOf(record: SearchRecord): Operation {
  const operation = known.get(record) ?? readOperation(record);
  known.set(record, operation);
  return operation;
}

function readOperation({ route = '', title, text }: SearchRecord): Operation {
  const [method = '', path = ''] = route.split(' ');
  const [first = '', ...titleWords] = wordsIn(title.replace(/^sets? up /i, 'setup '));
  const verb = first.replace(/(?<!s)s$/, '');
  const steps = path
    .split(/\{.*?\}|[/#:]/)
    .map(wordsIn)
    .filter((step) => step.length > 0);
  const last = steps.at(-1) ?? [];
  const [opening = ''] = last;
  const endsInId = path.endsWith('}');
  const isCollection = !endsInId && isPlural(last.at(-1)) && !verbs.has(opening);
  // As in `/orders/{id}/ship` and `/orders/{id}/addItem`.
  const endsInVerb =
    !endsInId && !isCollection && (stem(opening) === stem(verb) || verbs.has(opening));
  const nouns = [...steps.slice(0, -1).flat(), ...last.slice(Number(endsInVerb))];
  return {
    action: actionOf(method, verb, isCollection),
    verbs: [verb, ...(endsInVerb ? [opening] : [])].map(stem),
    subject: telling(nouns.toReversed())[0],
    path: telling(nouns),
    title: telling(titleWords),
    firstSentence: telling(wordsIn(text.replace(/\. .*/, ''))),
    isOfMany: saysMany(titleWords) || (method === 'GET' && isCollection),
  };
}

/** The title comes before the method, since one API creates with PUT and another deletes with POST. */
function actionOf(method: string, verb: string, isCollection: boolean): Action {
  if (method === 'GET') return 'read';
  if (method === 'DELETE') return 'delete';
  const action = verbs.get(verb);
  if (action && action !== 'read') return action;
  return method === 'POST' && isCollection ? 'create' : 'act';
}
