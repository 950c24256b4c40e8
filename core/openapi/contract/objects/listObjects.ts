import { schemaHolder } from '../../requests/listExamples';
import { Anchors, kebab, shortened } from '../anchors';
import { allEntries, listEntries, type Entry } from '../listEntries';
import { readable } from '../readable';
import { resolve } from '../resolve';
import type { Body, Contract, Header, Schema, SchemaObject } from '../types';
import { SchemaGraph } from './SchemaGraph';
import { hasFields, namedSchemas, subjectsOf } from './subjectsOf';

/** A named schema that has a page of its own. */
export interface ApiObject {
  name: string;
  /** What a reader calls it. */
  label: string;
  anchor: string;
  schema: SchemaObject;
  /** With all that it holds, it is too much to repeat wherever it is used. */
  isLarge: boolean;
  takenBy: Entry[];
  /** The operations that answer with it, and the events that carry it. */
  returnedBy: Entry[];
  /** The operations that answer with it when they fail. */
  errorOf: Entry[];
  partOf: ApiObject[];
}

const mostRepeatedRows = 40;
const mostRowsOfPart = 120;

const objectsByContract = new WeakMap<Contract, ApiObject[]>();

export function listObjects(contract: Contract): ApiObject[] {
  const objects = objectsByContract.get(contract) ?? readObjects(contract);
  objectsByContract.set(contract, objects);
  return objects;
}

/** Objects stand with the operations, or with the events of a contract that has only those. */
export const kindBesideObjects = (contract: Contract): Entry['kind'] =>
  listEntries(contract, 'operation').length > 0 ? 'operation' : 'event';

const schemasIn = (body: Body | undefined): Schema[] =>
  Object.values(body?.content ?? {}).flatMap(({ schema, itemSchema }) =>
    [schema, itemSchema].filter((one) => one !== undefined),
  );

/** The schemas of an entry's bodies, by the list of an object's that the entry belongs in. */
export function bodiesOf({
  kind,
  body,
  responses,
}: Entry): Record<'takenBy' | 'returnedBy' | 'errorOf', Schema[]> {
  if (kind === 'event') return { takenBy: [], returnedBy: schemasIn(body), errorOf: [] };
  const answers = (isGood: boolean): Schema[] =>
    responses
      .filter(([status]) => /^[123]/.test(status) === isGood)
      .flatMap(([, response]) => schemasIn(response));
  return { takenBy: schemasIn(body), returnedBy: answers(true), errorOf: answers(false) };
}

function readObjects(contract: Contract): ApiObject[] {
  const graph = new SchemaGraph(contract);
  const entries = allEntries(contract);
  const chosen = chooseSchemas(contract, graph);
  const anchors = new Anchors();
  entries.forEach(({ anchor }) => anchors.claim(anchor));
  const named = [...namedSchemas(contract)].filter(([schema]) => chosen.has(schema));
  const names = new Set(named.map(([, name]) => kebab(name)));
  const objects = named.map(([schema, name]): ApiObject => {
    const isShared = named.some(([one]) => one !== schema && one.title === schema.title);
    return {
      name,
      label: labelOf(recordName(name, schema, names), isShared ? undefined : schema.title),
      anchor: anchors.claim(shortened(`object__${kebab(name) || 'unnamed'}`)),
      schema,
      isLarge: graph.exceeds(mostRepeatedRows, schema),
      takenBy: [],
      returnedBy: [],
      errorOf: [],
      partOf: [],
    };
  });

  const labels = objects.map(({ label }) => label);
  for (const [index, object] of objects.entries())
    if (labels.indexOf(object.label) < index) object.label = object.name;

  const bySchema = new Map(objects.map((object) => [object.schema, object]));
  const nearest = (schemas: Schema[]): ApiObject[] =>
    [...graph.reach(schemas, (one) => chosen.has(one))].flatMap((one) => bySchema.get(one) ?? []);
  for (const entry of entries) {
    const bodies = bodiesOf(entry);
    for (const role of ['takenBy', 'returnedBy', 'errorOf'] as const) {
      const subjects = bodies[role].flatMap((schema) => subjectsOf(contract, schema));
      const isAnswer = role !== 'takenBy' && subjects.some((one) => chosen.has(one));
      const used = nearest(isAnswer ? subjects : [...subjects, ...bodies[role]]);
      used.forEach((object) => object[role].push(entry));
    }
  }
  for (const object of objects) {
    const parts = nearest(graph.targetsOf(object.schema)).filter((part) => part !== object);
    parts.forEach((part) => part.partOf.push(object));
  }
  return objects;
}

/** The answer `GetPetResponse` is a pet, if it has an id and no other object is called so. */
function recordName(name: string, { properties }: SchemaObject, taken: Set<string>): string {
  const [, thing] =
    /^(?:Get|Retrieve|(?=.+GetResponse))(.+?)(?:Get)?Response(?:Success)?$/.exec(name) ?? [];
  return thing && properties?.id && !taken.has(kebab(thing)) ? thing : name;
}

/** Generators often make a title from the name of a class, which says less than the schema's. */
function labelOf(name: string, title = ''): string {
  if (title.includes(' ') && title.length <= 60) return title;
  const isShorter = name !== name.toLowerCase() && title && title.length < name.length;
  return readable(isShorter ? title : name) || name;
}

/** What is answered, what nothing refers to, and large parts of those. */
function chooseSchemas(contract: Contract, graph: SchemaGraph): Set<SchemaObject> {
  const entries = allEntries(contract);
  const all = [...namedSchemas(contract).keys()];
  const answered = entries
    .map(bodiesOf)
    .flatMap(({ returnedBy, errorOf }) => [...returnedBy, ...errorOf])
    .flatMap((schema) => subjectsOf(contract, schema));

  const used = graph.reach(entries.flatMap((entry) => everySchemaOf(contract, entry)));
  const referrers = new Map<SchemaObject, number>();
  for (const target of all.flatMap((schema) => graph.targetsOf(schema))) {
    referrers.set(target, (referrers.get(target) ?? 0) + 1);
  }
  const usesOf = (schema: SchemaObject): number => referrers.get(schema) ?? 0;
  const unused: SchemaObject[] = [];
  // The least used come first, so that a part gets no page ahead of its whole.
  for (const schema of all.toSorted((a, b) => usesOf(a) - usesOf(b))) {
    if (used.has(schema) || !hasFields(contract, schema)) continue;
    unused.push(schema);
    graph.reach([schema], (one) => used.has(one)).forEach((one) => used.add(one));
  }

  const main = new Set([...answered, ...unused].filter((one) => one['x-object'] !== false));
  // With these, whatever is spelt out is small or used once, so pages grow as the contract does.
  const inAnswers = graph.reach(answered);
  const isLargePart = (schema: SchemaObject): boolean => {
    const isShared = usesOf(schema) > 1;
    if (!isShared && !inAnswers.has(schema)) return false;
    const most = isShared ? mostRepeatedRows : mostRowsOfPart;
    return hasFields(contract, schema) && graph.exceeds(most, schema, (one) => main.has(one));
  };
  return new Set(
    all.filter((schema) => schema['x-object'] ?? (main.has(schema) || isLargePart(schema))),
  );
}

function everySchemaOf(contract: Contract, { parameters, body, responses }: Entry): Schema[] {
  const answers = responses.map(([, response]) => response);
  const headers = answers
    .flatMap((response) => Object.values(response.headers ?? {}))
    .map((header) => resolve<Header>(contract, header));
  return [
    ...[body, ...answers].flatMap(schemasIn),
    ...[...parameters, ...headers].map((one) => schemaHolder(one).schema ?? true),
  ];
}
