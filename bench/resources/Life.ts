import { isObject, objectsIn, type JsonObject } from '../../core/openapi/contract/json';
import type { Entry } from '../../core/openapi/contract/listEntries';
import type { Parameter } from '../../core/openapi/contract/types';
import { exampleOf } from '../../core/openapi/requests/encodeParameter';
import { loose, sameName, valueAt } from '../../core/resources/values';
import { markedBody, type Marked } from './markedBody';
import type { Reply, Trial } from './Trial';

const steps = ['create', 'read', 'list', 'update', 'delete'] as const;
type Step = (typeof steps)[number];

/** A row of a file in labels/. A step is a method and a path, or empty. */
export type Label = Record<Step | 'resource' | 'kind', string>;

interface Subject {
  id?: string;
  /** The values that its record must show. */
  values: JsonObject;
  file?: string;
  /** What its create sent and answered. */
  told?: unknown[];
}

class Failure extends Error {}

function expect(isTrue: unknown, cause: string): asserts isTrue {
  if (!isTrue) throw new Failure(cause);
}

const holds = (record: JsonObject, value: unknown): boolean =>
  Object.values(record).some((one) => typeof one !== 'object' && String(one) === String(value));

/** `folder_id` is a record's own field, or the id of its `folder`. */
const valueNamed = (record: unknown, name: string): unknown =>
  valueAt(record, [name]) ?? valueAt(record, [name.replace(/_id$/, ''), 'id']);

/** One resource's life. It knows the labels and the contract, and nothing of what was inferred. */
export class Life {
  private readonly entries: Partial<Record<Step, Entry>>;
  private readonly isSingle: boolean;
  private readonly parents: unknown[];
  private marks = 0;

  constructor(
    private readonly trial: Trial,
    private readonly label: Label,
  ) {
    const find = (step: Step): Entry | undefined =>
      trial.entries.find(({ httpMethod, name }) => `${httpMethod} ${name}` === label[step]);
    this.entries = Object.fromEntries(steps.map((step) => [step, find(step)]));
    this.isSingle = label.kind === 'single';
    const depth = label.resource.split('{').length - 1;
    const first = [this.entries.list, ...Object.values(this.entries)].find(
      (entry) => this.inPath(entry).length >= depth && entry,
    );
    this.parents = this.inPath(first)
      .slice(0, depth)
      .map((one) => exampleOf(trial.contract, one)?.value);
  }

  /** Why the life is not right, if it is not. */
  async failure(): Promise<string | undefined> {
    this.trial.restart();
    try {
      await this.live();
    } catch (error) {
      if (error instanceof Failure) return error.message;
      throw error;
    }
  }

  private async live(): Promise<void> {
    const { create, read, update, delete: remove } = this.entries;
    const first = create ? await this.create() : await this.existing();
    const others = create && !this.isSingle ? [await this.create(first)] : [];
    for (const subject of [first, ...others]) await this.observe(subject, 'once made');
    if (update) {
      const { body, values } = this.marked(update);
      if (first.file) first.file = `Changed ${first.file}`;
      await this.succeed('update', first, body);
      Object.assign(first.values, values);
      for (const subject of [first, ...others]) await this.observe(subject, 'after a change');
    }
    if (!remove) return;
    await this.succeed('delete', first);
    if (read)
      expect((await this.send('read', first)).status === 404, 'it can be read after the delete');
    if (this.entries.list) expect(!(await this.listed(first)), 'it is listed after the delete');
    for (const subject of others) await this.observe(subject, "after the other's delete");
  }

  private async create(earlier?: Subject): Promise<Subject> {
    const { create, read } = this.entries;
    expect(create, 'it has no create');
    const { body, values } = this.marked(create);
    const isNamed = !this.isSingle && this.inPath(create).length > this.parents.length;
    const id = isNamed ? `name-${++this.marks}` : undefined;
    const isFile = read && !this.trial.mediaOf(read);
    const subject: Subject = { id, values, file: isFile ? `File ${++this.marks}` : undefined };
    const { json } = await this.succeed('create', subject, body);
    subject.told = [body, json];
    if (this.isSingle) return subject;
    subject.id ??= this.idIn(json);
    expect(
      subject.id ?? (!this.idParameter() && Object.keys(values).length > 0),
      'the create tells no id',
    );
    expect(!subject.id || subject.id !== earlier?.id, 'two creates give one id');
    return subject;
  }

  /** Where nothing creates, the life starts from the record that the samples name. */
  private async existing(): Promise<Subject> {
    const parameter = this.idParameter();
    return {
      id: parameter && String(exampleOf(this.trial.contract, parameter)?.value),
      values: {},
    };
  }

  private async observe(subject: Subject, when: string): Promise<void> {
    const compare = (record: JsonObject | undefined, where: string): void => {
      expect(record, `${where} lacks the record ${when}`);
      for (const [sentName, value] of Object.entries(subject.values)) {
        const shown = record[sameName(Object.keys(record), sentName) ?? ''];
        const isComparable = typeof shown === typeof value;
        expect(!isComparable || shown === value, `${where} shows another ${sentName} ${when}`);
      }
    };
    if (this.entries.read) {
      const { json, text } = await this.succeed('read', subject);
      if (subject.file) expect(text === subject.file, `the read gives other bytes ${when}`);
      else
        compare(
          this.recordIn(json, subject) ?? (this.isSingle && isObject(json) ? json : undefined),
          'the read',
        );
    }
    if (this.entries.list) compare(await this.listed(subject), 'the list');
  }

  private async listed(subject: Subject): Promise<JsonObject | undefined> {
    const items = [...objectsIn((await this.succeed('list', subject)).json)].filter(Array.isArray);
    return items
      .flat()
      .filter(isObject)
      .find((item) => this.isOf(item, subject));
  }

  private recordIn(json: unknown, subject: Subject): JsonObject | undefined {
    return [...objectsIn(json)].find((record) => this.isOf(record, subject));
  }

  private isOf(record: JsonObject, { id, values }: Subject): boolean {
    const mark = Object.values(values).find((value) => /^mark/.test(String(value)));
    return holds(record, id ?? mark ?? Symbol());
  }

  /** The field that is called as the path calls the id, or else the plainest id. */
  private idIn(json: unknown): string | undefined {
    const parameter = loose(this.idParameter()?.name ?? '');
    const noun = loose(this.label.resource.split('/').pop() ?? '').replace(/s$/, '');
    const fields = [...objectsIn(json)].slice(0, 4).flatMap((one) => Object.entries(one));
    const isOwn = (name: string): boolean =>
      /(id|key|type)$/.test(parameter) && name.length > 2 && parameter.endsWith(name);
    const tests = [
      (name: string) => name === 'id',
      (name: string) => isOwn(loose(name)),
      (name: string) => loose(name) === `${noun}id`,
    ];
    if (/key$/.test(parameter)) tests.shift();
    const found = tests.map((test) =>
      fields.find(([name, value]) => test(name) && typeof value !== 'object'),
    );
    const ids = fields.find(([name]) => loose(name) === `${noun}ids`)?.[1];
    return (found.find(Boolean)?.[1] ?? valueAt(ids, [0]))?.toString();
  }

  private marked(entry: Entry): Marked {
    const { read, list } = this.entries;
    const shows = read && this.trial.mediaOf(read) ? read : list;
    const media = shows && this.trial.mediaOf(shows);
    const key = entry === this.entries.create ? this.idParameter()?.name : undefined;
    return markedBody(this.trial.contract, entry, media, `mark${++this.marks}`, key);
  }

  private idParameter(): Parameter | undefined {
    const { read, update, delete: remove } = this.entries;
    return this.isSingle ? undefined : this.inPath(read ?? update ?? remove).at(-1);
  }

  private inPath(entry: Entry | undefined): Parameter[] {
    const names = [...(entry?.name.matchAll(/\{(.*?)\}/g) ?? [])].map(([, name]) => name);
    return names.flatMap(
      (name) => entry?.parameters.find((one) => one.in === 'path' && one.name === name) ?? [],
    );
  }

  private async succeed(step: Step, subject: Subject, body?: unknown): Promise<Reply> {
    const reply = await this.send(step, subject, body);
    expect(reply.status < 300, `the ${step} gives ${reply.status}`);
    return reply;
  }

  private async send(step: Step, subject: Subject, body?: unknown): Promise<Reply> {
    const entry = this.entries[step];
    expect(entry, `it has no ${step}`);
    const values = [...this.parents, subject.id];
    const parameters = new Map(this.inPath(entry).map((one, index) => [one, values[index]]));
    for (const one of step === 'list' ? entry.parameters : []) {
      const own = subject.told?.map((told) => valueNamed(told, one.name)).find(Boolean);
      // A list that must be filtered is asked for the record's own value.
      if (one.in === 'query' && one.required && own && !valueAt(one.schema, ['enum']))
        parameters.set(one, own);
    }
    return this.trial.send(
      entry,
      { parameters, body: entry.body && (subject.file ?? body) },
      subject.file,
    );
  }
}
