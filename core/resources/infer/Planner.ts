import { listEntries } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';
import { preferredMedia } from '../../openapi/requests/listExamples';
import type { Announcement, Parent, Path, Plan, Sending, Showing } from '../types';
import { loose } from '../values';
import { parentFieldOf, type Sorting } from './findKinds';
import { idFieldOf, isSameRecord, nounOf, recordIn } from './findRecord';
import type { Kind } from './Kind';
import { listingOf } from './listingOf';
import type { Operation } from './Operation';
import { identityIn, timesIn } from './resourceOf';
import { wordsOf, type Segment } from './routes';
import { Shapes } from './Shapes';
import { saysChange, saysCreate, type Member } from './sortByPath';
import { View } from './View';

const eventWords: Record<string, RegExp> = {
  create: /^(created?|added)$/,
  copy: /^(created?|added)$/,
  update: /^(updated?|changed|modified|edited)$/,
  delete: /^(deleted?|removed|destroyed)$/,
};

export function parentsOf(
  sorting: Sorting,
  operation: Operation,
  segments: Segment[],
  kind?: Kind,
): Parent[] {
  return segments.flatMap(({ parameter }, index) => {
    const from = operation.inPath(parameter)?.view.path;
    const field =
      kind && parentFieldOf(kind, segments, index)?.path.slice(kind.record?.path.length);
    return from ? [{ resource: sorting.nameAt(segments.slice(0, index)), from, field }] : [];
  });
}

/** Plans the operations of one kind of record. */
export class Planner {
  readonly shapes: Shapes;
  private readonly shown: View[];

  constructor(
    private readonly sorting: Sorting,
    private readonly kind: Kind,
  ) {
    const { members } = kind;
    const writes = members.filter(({ role }) => /^(create|update|copy)$/.test(role));
    this.shown = members.flatMap((member) => kind.recordOf(member) ?? []);
    this.shapes = new Shapes([
      ...writes.flatMap((member) =>
        isJsonPatch(member.operation)
          ? new View(member.operation.contract, [])
          : (kind.sentBy(member) ?? []),
      ),
      ...members
        .filter(({ operation }) => operation.isAnswerStated)
        .map(
          (member) => new View(member.operation.contract, [], kind.recordOf(member)?.example ?? 0),
        ),
    ]);
  }

  planOf(member: Member): Plan {
    const { kind, sorting } = this;
    const { operation, role, collection, id } = member;
    const item = kind.recordOf(member);
    const isUpdate = role === 'update';
    const sent = kind.members.flatMap((one) => (one.role === 'create' && kind.sentBy(one)) || []);
    return {
      role,
      resource: kind.name,
      parents: parentsOf(sorting, operation, collection, kind),
      idFrom: id?.view.path,
      sends: /^(create|update|copy)$/.test(role) ? this.sendingOf(member) : undefined,
      upserts: (isUpdate && this.upserts(member)) || undefined,
      replaces: (isUpdate && this.replaces(member)) || undefined,
      sets: role === 'action' ? this.statusAfter(operation) : undefined,
      answer: this.showingOf(member),
      location: operation.location === undefined ? undefined : this.locationFrom(member),
      listing:
        role === 'list' && item ? listingOf(operation, item, [...this.shown, ...sent]) : undefined,
      event: this.eventOf(member),
      isFile:
        (role === 'read' && !operation.answer && Boolean(operation.success?.content)) || undefined,
    };
  }

  private sendingOf(member: Member): Sending | undefined {
    const { operation, role } = member;
    const sent = this.kind.sentBy(member);
    const isShown = (name: string): boolean =>
      this.shown.some(
        (view) =>
          view.field(name) ?? (view.fields.size === 0 || view.keyword('additionalProperties')),
      );
    if (!sent || (sent.fields.size === 0 && !sent.is('object') && !isJsonPatch(operation))) {
      const only = operation.inputs.filter((input) => input.in === 'query' && isShown(input.name));
      return only.length > 0
        ? { from: ['parameters'], only: only.map(({ name }) => name), ignored: [] }
        : undefined;
    }
    const isOwnDialect = operation.body?.items?.fields
      .get('op')
      ?.values?.every((op) => !/^(add|replace|remove)$/.test(String(op)));
    if (isOwnDialect) return undefined;
    if (isJsonPatch(operation))
      return {
        from: ['body'],
        ignored: this.shown.flatMap((view) => unkeptIn(view)),
        jsonPatch: { example: operation.body?.example },
      };
    const isAsked = (name: string): boolean =>
      this.kind.members.some(
        (one) =>
          one.role === 'list' &&
          one.operation.inputs.some((input) => loose(input.name) === loose(name)),
      );
    const unused = [...sent.fields.keys()].filter((name) => !isShown(name) && !isAsked(name));
    const defaults = [...sent.fields].filter(
      ([name, field]) => field.keyword('default') !== undefined && isShown(name),
    );
    return {
      from: sent.path,
      ignored: [...unused.map((name) => [name]), ...unkeptIn(sent)],
      defaults:
        role !== 'copy' && defaults.length > 0
          ? Object.fromEntries(defaults.map(([name, field]) => [name, field.keyword('default')]))
          : undefined,
    };
  }

  private upserts({ operation, id }: Member): boolean {
    const { kind } = this;
    if (operation.method === 'PATCH' && !saysCreate(operation)) return false;
    if (kind.isSingle) return !kind.has('create');
    const isOnlyWay =
      operation.method === 'PUT' &&
      id &&
      !kind.has('create') &&
      !operation.says(/^(updates?|edits?|modify|changes?|restores?)$/);
    return Boolean(
      operation.has('201') ||
      isOnlyWay ||
      (saysCreate(operation) && (saysChange(operation) || !kind.has('create'))),
    );
  }

  /** Many APIs use PUT for a partial change, so it replaces only where the contract shows that. */
  private replaces(member: Member): boolean {
    const { kind } = this;
    const { operation } = member;
    const sent = kind.sentBy(member);
    const isWhole = kind.members.some(
      (one) =>
        one.operation.method === 'PATCH' ||
        (one.role === 'create' &&
          sent?.parts.name &&
          sent.required.length > 0 &&
          kind.sentBy(one)?.parts.name === sent.parts.name),
    );
    return (
      operation.method === 'PUT' &&
      !isJsonPatch(operation) &&
      (isWhole || operation.says(/^replaces?$/))
    );
  }

  /** `/cancel` leads to the status `canceled`, if the record has one of that name. */
  private statusAfter({ segments }: Operation): Plan['sets'] {
    const field = this.kind.record?.field('status') ?? this.kind.record?.field('state');
    const value = field?.values?.find((one) => isDone(String(one), segments.at(-1)?.word));
    return field && value !== undefined ? { [field.key]: value } : undefined;
  }

  private showingOf(member: Member): Showing | undefined {
    const { kind } = this;
    const { operation, role, id } = member;
    const view = kind.recordOf(member);
    if (!view || !kind.record) return undefined;
    const isMaking = role === 'create' || role === 'copy';
    const link = operation.links.find(({ target, parameter }) =>
      kind.members.some((one) => one.operation.id === target && one.id?.name === parameter),
    );
    const isRecord = role === 'list' || view === kind.record || isSameRecord(view, kind.record);
    if (link && isMaking && !isRecord) return { at: link.path };
    if (view.isScalar)
      return isMaking && !view.is('boolean') && !/\s/.test(String(view.example))
        ? { at: view.path }
        : undefined;
    const ownId = kind.isSingle ? undefined : idFieldOf(view, kind.nouns, id);
    const hasId = kind.idField && view.field(kind.idField.key);
    if (!view.is('object') || (!isRecord && !hasId && !ownId)) return undefined;
    const idField = hasId || (isRecord && !isMaking && !kind.idField) ? undefined : ownId?.key;
    return { at: view.path, shape: this.shapes.add(view), idField };
  }

  /** The address of the new record, from that of the request which made it. */
  private locationFrom({ operation }: Member): string | undefined {
    const read = this.kind.members.find(({ role, id }) => role === 'read' && id?.in === 'path');
    if (!read) return undefined;
    const [from, to] = [
      operation.entry.name,
      read.operation.entry.name.replace(/\{([^}]*)\}(?!.*\/)/, '{}'),
    ].map((path) => path.split('/'));
    const shared = (from ?? [])
      .slice(0, -1)
      .findIndex(
        (step, index) => step.replace(/\{.+\}/, '') !== to?.[index]?.replace(/\{.+\}/, ''),
      );
    const common = shared < 0 ? (from?.length ?? 0) - 1 : shared;
    const last = from?.at(-1);
    const rest = (to ?? []).slice(common).join('/');
    const path = `./${'../'.repeat((from?.length ?? 0) - 1 - common)}${rest}`;
    return /\{[^}]/.test(rest) || last === undefined ? undefined : path;
  }

  /** The event that is named for this resource and this deed, such as `contact.created`. */
  private eventOf({ operation, role }: Member): Announcement | undefined {
    const { kind } = this;
    const { contract, segments } = operation;
    const [noun, longNoun] = kind.nouns;
    const isTop = !this.sorting.kinds.some(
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
      shape: this.shapes.add(view),
      idField,
      id: eventId && identityIn(eventId),
      times: isWrapped ? timesIn(payload) : [],
    };
  }
}

const isJsonPatch = ({ body, bodyType = '' }: Operation): boolean =>
  /json-patch/.test(bodyType) ||
  Boolean(body?.items?.fields.has('op') && body.items.fields.has('path'));

/** Whether `word` says that `verb` was done, as "cancelled" does of "cancel". */
function isDone(word: string, verb = ''): boolean {
  const stem = loose(verb);
  const irregular = {
    send: 'sent',
    pay: 'paid',
    activate: 'active',
    deactivate: 'inactive',
    void: 'void',
  };
  const forms = [
    `${stem}d`,
    `${stem}ed`,
    `${stem}${stem.at(-1)}ed`,
    stem.replace(/y$/, 'ied'),
    ...Object.entries(irregular).flatMap(([one, done]) => (one === stem ? done : [])),
  ];
  return loose(word) !== stem || stem === 'void' ? forms.includes(loose(word)) : false;
}

/** The fields that a client may not set, and those that must never be kept. */
function unkeptIn(record: View): Path[] {
  const own = [
    ...record.fields.values(),
    ...(record.fields.get('attributes')?.fields.values() ?? []),
  ];
  const fixed = own.filter(
    (field) => field.keyword('readOnly') || field.keyword('format') === 'binary',
  );
  return [...fixed.map(({ path }) => path.slice(record.path.length)), ...secretsIn(record)];
}

const secretsByContract = new WeakMap<Contract, Map<string, Path[]>>();

function secretsIn(view: View): Path[] {
  if (view.keyword('writeOnly') || view.keyword('format') === 'password') return [[]];
  if (!view.is('object', 'array')) return [];
  const known = secretsByContract.get(view.contract) ?? new Map<string, Path[]>();
  secretsByContract.set(view.contract, known);
  const { identity, items, fields } = view;
  if (!known.has(identity)) {
    // Set first, so that a schema which leads back to itself ends here.
    known.set(identity, []);
    const inside = [...fields.values(), ...(items ? [items] : [])];
    const paths = inside.flatMap((one) =>
      secretsIn(one).map((path) => [...one.path.slice(-1), ...path]),
    );
    known.set(identity, paths.slice(0, 100));
  }
  return known.get(identity) ?? [];
}
