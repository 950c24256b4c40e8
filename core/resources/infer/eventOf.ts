import { listEntries } from '../../openapi/contract/listEntries';
import { preferredMedia } from '../../openapi/requests/listExamples';
import type { Announcement } from '../types';
import { loose } from '../values';
import type { Sorting } from './findKinds';
import { nounOf, recordIn } from './findRecord';
import type { Kind } from './Kind';
import { identityIn, timesIn } from './resourceOf';
import { wordsOf } from './routes';
import type { Shapes } from './Shapes';
import type { Member } from './sortByPath';
import { View } from './View';

const eventWords: Record<string, RegExp> = {
  create: /^(created?|added)$/,
  copy: /^(created?|added)$/,
  update: /^(updated?|changed|modified|edited)$/,
  delete: /^(deleted?|removed|destroyed)$/,
};

/** The event that is named for this resource and this deed, such as `contact.created`. */
export function eventOf(
  { kinds }: Sorting,
  kind: Kind,
  { operation, role }: Member,
  shapes: Shapes,
): Announcement | undefined {
  const { contract, segments } = operation;
  const [noun, longNoun] = kind.nouns;
  const isTop = !kinds.some(
    (one) => one.nouns[0] === noun && one.segments.length < kind.segments.length,
  );
  const event = listEntries(contract, 'event').find(({ name, callback }) => {
    const words = wordsOf(name);
    const deed = words.pop() ?? '';
    const subject = nounOf(words.join('_'));
    const isDeed =
      role === 'action' ? isDone(deed, segments.at(-1)?.word) : eventWords[role]?.test(deed);
    return !callback && isDeed && (subject === noun ? isTop : subject === longNoun);
  });
  const [, media] = preferredMedia(event?.body) ?? [];
  if (!event || !media || !kind.record) return undefined;
  const payload = View.of(contract, media, 'response');
  const holders = [payload, ...payload.fields.values()].flatMap((one) => [
    one,
    ...one.fields.values(),
  ]);
  const isHolder = ({ key }: View): boolean =>
    /^(data|object|payload|resource|record)$/.test(key) || kind.nouns.includes(nounOf(key));
  const view =
    holders.findLast((one) => one.is('object') && isHolder(one)) ?? recordIn(payload, kind.nouns);
  const isWrapped = view !== payload;
  const eventId =
    payload.field('eventid') ??
    (isWrapped || kind.nouns.some((one) => payload.field(`${one}id`))
      ? payload.field('id')
      : undefined);
  const idField = kind.nouns.map((one) => view.field(`${one}id`)).find(Boolean)?.key;
  return {
    name: event.name,
    example: payload.example,
    at: view.path,
    shape: shapes.add(view),
    idField,
    id: eventId && identityIn(eventId),
    times: isWrapped ? timesIn(payload) : [],
  };
}

const irregular = new Map(
  Object.entries({
    send: 'sent',
    pay: 'paid',
    activate: 'active',
    deactivate: 'inactive',
    void: 'void',
  }),
);

/** Whether `word` says that `verb` was done, as "cancelled" does of "cancel". */
export function isDone(word: string, verb = ''): boolean {
  const stem = loose(verb);
  const forms = [`${stem}d`, `${stem}ed`, `${stem}${stem.at(-1)}ed`, `${stem.slice(0, -1)}ied`];
  return [...forms, irregular.get(stem)].includes(loose(word));
}
