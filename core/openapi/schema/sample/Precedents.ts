import { isNumeric, isObject } from '../../contract/json';
import { allEntries } from '../../contract/listEntries';
import { resolve } from '../../contract/resolve';
import type { Contract, ExampleObject, Header, MediaType, Schema } from '../../contract/types';
import { nounOf, ownerWithin, subjectOf, wordsOf, type Subject } from './subject';

/** These mean something else in each kind of thing. */
const vagueName =
  /^(id|key|name|title|label|type|kind|status|state|code|value|data|text|message|description|detail|reason|url|href|object|number)$/;
export const secretName = /(secret|password|passphrase|(api|private|access)_key|token)$/;
/** An address that is not under example.com may be somebody's own. */
const foreignAddress = /(:\/\/|@)(?!([\w-]+\.)*example\.com\b)/;
const longestBorrowed = 120;

/** What the whole contract says that a schema does not: its name, and examples of its like. */
export class Precedents {
  /** The names, in snake case, of the components that have an id, also without a namespace. */
  readonly records = new Set<string>();
  private readonly subjects = new Map<Schema, Subject>();
  private readonly examples = new Map<string, unknown>();

  constructor(private readonly contract: Contract) {
    for (const [name, schema] of Object.entries(contract.document.components?.schemas ?? {})) {
      this.subjects.set(schema, { owner: nounOf(name) });
      this.readSchema(schema, { owner: nounOf(name) });
      const id = typeof schema === 'object' && schema.properties?.id;
      const words = wordsOf(name);
      if (id) this.records.add(words.join('_')).add(words.slice(-2).join('_'));
      // A path often takes as a text the id that its record has as a number.
      if (isObject(id) && id.type === 'integer')
        this.readValue('1042', subjectOf('id', nounOf(name)));
    }
    for (const { name: path, parameters, body, responses } of allEntries(contract)) {
      const owner = nounOf(path.replace(/\{[^}]*\}|[?#].*/g, ''));
      for (const parameter of parameters) {
        const isInPath = parameter.in === 'path';
        const subject = isInPath ? inPath(parameter.name, path) : subjectOf(parameter.name, owner);
        this.readHolder(parameter, { ...subject, isParameter: true });
      }
      const bodies = [
        body ?? {},
        ...responses.flatMap(([status, one]) => (status < '3' ? one : [])),
      ];
      for (const { content, headers = {} } of bodies) {
        this.readHolder({ content }, { owner });
        for (const [name, header] of Object.entries(headers))
          this.readHolder(resolve<Header>(contract, header), subjectOf(name, owner));
      }
    }
  }

  /** For the schema of a parameter, header or body. */
  subjectOf(schema: Schema): Subject {
    return this.subjects.get(schema) ?? {};
  }

  /** Examples of the same field of the same thing, and then of any thing. */
  examplesOf(subject: Subject): unknown[] {
    return keysOf(subject).flatMap((key) => this.examples.get(key) ?? []);
  }

  private readHolder(holder: Header & MediaType, subject: Subject): void {
    const { schema, example, examples = {}, content = {} } = holder;
    // A body that is a component looks the same in every operation.
    if (isObject(schema) && (subject.name || !schema.$ref) && !this.subjects.has(schema))
      this.subjects.set(schema, subject);
    this.readSchema(schema, subject);
    this.readValue(example, subject);
    for (const one of Object.values(examples)) {
      const { value, dataValue } = resolve<ExampleObject>(this.contract, one);
      this.readValue(dataValue ?? value, subject);
    }
    for (const media of Object.values(content)) this.readHolder(media, subject);
  }

  private readSchema(schema: Schema | undefined, subject: Subject): void {
    if (typeof schema !== 'object') return;
    const { example, examples, items, allOf = [], anyOf = [], oneOf = [], properties } = schema;
    this.readValue([example, examples], subject);
    for (const part of [items, ...allOf, ...anyOf, ...oneOf]) this.readSchema(part, subject);
    if (!properties) return;
    const owner = ownerWithin(subject);
    for (const [name, field] of Object.entries(properties))
      this.readSchema(field, subjectOf(name, owner));
  }

  private readValue(value: unknown, subject: Subject): void {
    if (Array.isArray(value)) value.forEach((item) => this.readValue(item, subject));
    else if (isObject(value)) {
      const owner = ownerWithin(subject);
      for (const [name, field] of Object.entries(value))
        this.readValue(field, subjectOf(name, owner));
    } else if (isNumeric(value) || isWorthBorrowing(value, subject)) {
      for (const key of keysOf(subject)) if (!this.examples.has(key)) this.examples.set(key, value);
    }
  }
}

const isWorthBorrowing = (value: unknown, { isParameter }: Subject): boolean =>
  typeof value === 'string' &&
  // A parameter's example is often a whole list, and an example in prose a language's own.
  !(isParameter && value.includes(',')) &&
  !/^\[.*\]$/s.test(value) &&
  value.length <= longestBorrowed &&
  !/^(string)?$/.test(value) &&
  !foreignAddress.test(value);

function keysOf({ name, owner }: Subject): string[] {
  if (!name || secretName.test(name)) return [];
  return [`${owner} ${name}`, ...(vagueName.test(name) ? [] : [name])];
}

/** In `/customers/{customer}` and `/customers/{id}`, the parameter is a customer's id. */
function inPath(name: string, path: string): Subject {
  const owner = nounOf(path.slice(0, path.indexOf(`{${name}}`)).replace(/\{[^}]*\}/g, ''));
  const isNamesake = nounOf(name) === owner || path.includes(`/${name}s/{${name}}`);
  // In `/emails/{email}` it is the address itself.
  return isNamesake && name !== 'email' ? { name: 'id', owner } : subjectOf(name, owner);
}
