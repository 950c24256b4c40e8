import { namesIn, partsOf, stem } from '../words';
import { fillers } from './english';

/** What a task wants done, or an operation does. To end a thing may be to change or to delete it. */
export type Action = 'read' | 'create' | 'update' | 'delete' | 'end' | 'act';

/** What a query asks to have done, as its grammar tells. */
export interface Task {
  action: Action;
  /** The stem of its verb. A question has none. */
  verb?: string;
  /** The stems of what it is done to: "saved cards" in "list the saved cards of a customer". Empty for "what is in a box". */
  object: string[];
  /** Unset where its words do not tell. */
  isOfMany?: boolean;
}

const verbsOf: Record<Exclude<Action, 'act'>, string> = {
  read: `get list see view show display find look search browse fetch retrieve read download preview
    check inspect monitor count query`,
  create: `create add make new start open raise register record log upload build define generate
    issue provision write save post put insert setup`,
  update: `update change edit modify rename set adjust correct fix replace overwrite configure mark
    turn switch toggle enable move upgrade amend patch`,
  delete: 'delete remove erase discard destroy drop purge clear',
  end: 'cancel stop end revoke disable deactivate archive close terminate suspend',
};

export const verbs = new Map(
  Object.entries(verbsOf).flatMap(([action, all]) =>
    all.split(/\s+/).map((verb) => [verb, action as Action]),
  ),
);

/** Openings of several words, as the one verb that they mean. */
const phrasal: [RegExp, string][] = [
  [/^get rid of /, 'delete '],
  [/^(?!log |sign |turn |switch |check )\w+ (.*) (off|out of) /, 'remove $1 from '],
  [/^(turn|switch) off /, 'disable '],
  [/^(turn|switch) on /, 'enable '],
  [/^set up /, 'setup '],
  [/^look up /, 'get '],
  [/^(\w+) (the |a )?(details|information|list) (of|about|on|for) /, '$1 '],
];

const opening = /^(how (do|can|to|should)( i| we)?|(i|we) (want|need) to|can (i|we)|please) /;
const wantsReason = /^(why|when|what happens|what if|how does|how often|how many times) /;
const wantsData = /^(which|who|how many|how much) /;
/** Any word that takes an object is a verb. */
const takesObject =
  /^(?!wh|how |is |are |does |do )\w+ ((?!of |for |in )\w+ ){0,2}(an?|the|my|our|some\w*) /;
const determiners = new Set('a an the my our all some any every one'.split(' '));

export const wordsIn = (text: string): string[] => namesIn(text).flatMap(partsOf);

export const isPlural = (word = ''): boolean => /[^sui]s$/.test(word);

export const saysMany = (words: string[]): boolean =>
  words.some((word) => /^(all|every|many|several|multiple|batch|bulk)$/.test(word));

const sentenceOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .trim()
    .replace(opening, '');

export const asksForReason = (text: string): boolean => wantsReason.test(sentenceOf(text));

export function taskOf(text: string): Task | undefined {
  if (asksForReason(text)) return undefined;
  const sentence = phrasal.reduce((said, [from, to]) => said.replace(from, to), sentenceOf(text));
  const isQuestion = wantsData.test(sentence);
  const [verb = '', ...rest] = wordsIn(sentence.replace(wantsData, 'which '));
  const action = isQuestion
    ? 'read'
    : (verbs.get(verb) ?? (takesObject.test(sentence) ? 'act' : undefined));
  if (!action || rest.length === 0) return undefined;

  const isOutside = (word: string): boolean => fillers.has(word) || determiners.has(word);
  const phrase = rest.slice(
    Math.max(
      0,
      rest.findIndex((word) => !isOutside(word)),
    ),
  );
  const object = phrase.slice(0, [...phrase, 'of'].findIndex(isOutside));
  // "Who is in a team" and "list what is in a box" name the container.
  const isOfContent = /^(who|\w+ what) (is|are) /.test(sentence);
  const isOfMany = verb === 'list' || isOfContent || saysMany(rest) || isPlural(object.at(-1));
  return {
    action,
    verb: isQuestion ? undefined : stem(verb),
    object: isOfContent ? [] : object.map(stem),
    isOfMany: isOfMany || (/^(an?|one)$/.test(rest[0] ?? '') ? false : undefined),
  };
}
