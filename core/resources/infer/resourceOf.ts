import { isObject, stringifyJson, type JsonObject } from '../../openapi/contract/json';
import { meets } from '../engine/meets';
import { writeTime } from '../engine/times';
import type { Identity, Plan, Resource, Time } from '../types';
import { isId, loose, valueAt } from '../values';
import { idFieldOf, isIdName, isSameRecord } from './findRecord';
import type { Kind } from './Kind';
import { wordsOf } from './routes';
import { seedsOf, withAskedValues } from './seedsOf';
import { ruleOf } from './Shapes';
import type { Member } from './sortByPath';
import type { View } from './View';

const timeNames = {
  creation: /^(date|time)?(created?|creation|inserted)(at|on|date|time|datetime|timestamp)?(utc)?$/,
  change:
    /^(date|time)?(last)?(updated?|modified|modification|edited)(at|on|date|time|datetime|timestamp)?(utc)?$/,
};
/** Of the examples that describe a new record, a later one wins. */
const byAuthority = ['list', 'update', 'read', 'create'];

export function resourceOf(kind: Kind, plans: Map<Member, Plan>): Omit<Resource, 'shapes'> {
  const views = byAuthority
    .flatMap((role) => kind.members.filter((member) => member.role === role).reverse())
    .toSorted((a, b) => Number(a.operation.isAnswerStated) - Number(b.operation.isAnswerStated))
    .flatMap((member) => kind.recordOf(member) ?? [])
    .filter(
      (view) =>
        kind.record &&
        (view === kind.record || (view.options.length === 0 && isSameRecord(view, kind.record))),
    );
  const examples = views.map((view) => view.example).filter(isObject);
  const example = [...plans].reduce<JsonObject>(
    (so, [member, plan]) => withAskedValues(so, member, plan),
    Object.assign({}, ...examples),
  );
  const id = identityOf(kind, example);
  const plainId = kind.record && !kind.isSingle ? idFieldOf(kind.record, kind.nouns) : undefined;
  const seeds = kind.isSingle ? [] : seedsOf(kind, plans, example, id);
  const { field = '' } = id;
  const hasTwoIds = seeds.some((seed) => String(seed.fields[field] ?? seed.id) !== seed.id);
  return {
    isSingle: kind.isSingle || undefined,
    example,
    id,
    secondId: plainId && plainId.key !== id.field ? identityIn(plainId) : undefined,
    aliases: id.isPath ? ['name'] : [...aliasesOf(kind), ...(hasTwoIds ? [field] : [])],
    addresses: addressesIn(example, kind, id),
    times: [...new Map(views.flatMap(timesIn).map((time) => [String(time.path), time])).values()],
    seeds,
  };
}

export function identityIn(field: View): Identity {
  const example = [field.example, field.sample].find(isId) ?? 1;
  return { field: field.key, example, rules: [ruleOf(field)] };
}

function identityOf(kind: Kind, example: JsonObject): Identity {
  const { idField, members, segments } = kind;
  const asked = members
    .flatMap(({ id, isWholeName }) => (isWholeName ? [] : (id ?? [])))
    .filter((input) => !idField || kind.fieldFor(input) === idField);
  const rules = asked.map(({ view }) => ruleOf(view));
  const sampled = asked.map(({ view }) => view.example).find(isId);
  if (!idField) return { example: sampled ?? 1, rules };
  const own = identityIn(idField);
  const examples = [example[idField.key], idField.example, sampled, idField.sample].filter(isId);
  const fitting = examples.find(
    (one) =>
      typeof one === typeof own.example &&
      own.rules.every((rule) => meets(one, rule)) &&
      rules.every((rule) => meets(one, rule) || meets(String(one), rule)),
  );
  const shown = fitting ?? examples[0] ?? own.example;
  const word = segments.at(-1)?.word ?? '';
  const isSent = members.some((one) => kind.idSentBy(one));
  const isPath =
    members.some(({ isWholeName }) => isWholeName) ||
    String(shown).split('/').at(-2) === word ||
    ['*', '{', '<', '['].some((blank) =>
      idField.keyword('description')?.includes(`${word}/${blank}`),
    );
  if (isPath && idField.key === 'name') {
    const last = String(sampled ?? 'a1b2c3d4').replace(/.*\//, '');
    return {
      field: idField.key,
      example: typeof sampled === 'number' ? sampled : last,
      rules,
      isPath: true,
      isName: (isSent && members.every(({ role, id }) => role !== 'create' || !id)) || undefined,
    };
  }
  return {
    ...own,
    example: shown,
    rules: [
      ...new Map([...own.rules, ...rules].map((rule) => [JSON.stringify(rule), rule])).values(),
    ],
    isName: (isSent && !isIdName(idField.key)) || undefined,
  };
}

/** A second parameter for the same place in a path, or one that says "the id or the email". */
function aliasesOf(kind: Kind): string[] {
  const fields = kind.members.flatMap(({ id }) => {
    if (!id) return [];
    const words = [...wordsOf(id.name), ...wordsOf(id.description.split(/\.\s/)[0])];
    const offered = words.includes('or')
      ? words.filter((word) =>
          /^(email|name|slug|key|alias|code|number|username|login|handle)$/.test(word),
        )
      : [];
    return [kind.fieldFor(id), ...offered.map((word) => kind.record?.field(word))];
  });
  return [
    ...new Set(fields.flatMap((field) => (field && field !== kind.idField ? field.key : []))),
  ];
}

/** A link to itself, and each link beside it that starts with the same address. */
function addressesIn(example: JsonObject, kind: Kind, { field }: Identity): JsonObject | undefined {
  const links = Object.entries(example).filter(
    ([name, value]) => typeof value === 'string' || /^_?links$/.test(name),
  );
  const folder = `/${kind.segments.at(-1)?.word}/`;
  const self = ['self', 'url', 'uri', 'href'].map((name) => example[name]);
  const text = stringifyJson([
    self,
    valueAt(example, ['_links', 'self']),
    valueAt(example, ['links', 'self']),
  ]);
  const id =
    /^[\w-]+/.exec(text.split(folder)[1] ?? '')?.[0] ??
    String(example[field ?? ''] ?? '').match(/^[\w-]+$/)?.[0];
  if (kind.isSingle || !id) return undefined;
  const marked = links.flatMap(([name, value]) => {
    const parts = stringifyJson(value).split(folder);
    const changed = parts
      .map((part, index) =>
        index > 0 ? part.replace(new RegExp(`^${id}(?![\\w-])`), '{id}') : part,
      )
      .join(folder);
    return name !== field && changed !== parts.join(folder) ? [[name, JSON.parse(changed)]] : [];
  });
  return marked.length > 0 ? Object.fromEntries(marked) : undefined;
}

export function timesIn(record: View): Time[] {
  const holders = [
    record,
    ...['attributes', 'meta', 'metadata'].flatMap((name) => record.fields.get(name) ?? []),
  ];
  return holders
    .flatMap(({ fields }) => [...fields.values()])
    .flatMap((field): Time[] => {
      const of = (['creation', 'change'] as const).find((one) =>
        timeNames[one].test(loose(field.key)),
      );
      const like = of && formOf(field);
      return of && like ? [{ path: field.path.slice(record.path.length), of, like }] : [];
    });
}

function formOf(field: View): string | undefined {
  const { example } = field;
  const format = field.keyword('format') ?? '';
  // A small `created` is a count.
  if (field.isNumber)
    return Number(example) > 1e11
      ? 'milliseconds'
      : /time/.test(format) || Number(example) > 1e8 || field.key !== 'created'
        ? 'seconds'
        : undefined;
  if (!field.is('string')) return undefined;
  const like =
    typeof example === 'string' && writeTime(0, example) !== undefined ? example : undefined;
  if (format === 'date-time')
    return like && /T.*(Z|:\d\d)$/.test(like) && /Z$|[+-]\d\d:\d\d$/.test(like)
      ? like
      : '2000-01-01T00:00:00Z';
  return like ?? (format === 'date' ? '2000-01-01' : '2000-01-01T00:00:00Z');
}
