import { isObject, type JsonObject } from '../../contract/json';
import type { Schema, SchemaObject } from '../../contract/types';
import { every, keyword, type Parts } from '../collectParts';
import { namedSchemas } from '../validation/parts';
import { rangeOf, take, type Branch, type Inside } from './draft';

type Fields = Map<string, unknown>;

const mostExtraFields = 200;

/** Objects for a branch: one with every field worth showing, then ones that differ from it. */
export function* objectsFor(branch: Branch, inside: Inside): Generator<JsonObject> {
  const maker = new ObjectMaker(branch, inside);
  const full = maker.build(inside.isLean);
  yield Object.fromEntries(full);
  for (const fields of maker.variants(full)) yield Object.fromEntries(fields);
}

class ObjectMaker {
  private readonly parts: Parts;
  private readonly declared: string[];
  private readonly required: Set<string>;
  private readonly fitting = new Map<string, unknown[]>();

  constructor(
    private readonly branch: Branch,
    private readonly inside: Inside,
  ) {
    this.parts = branch.parts;
    const required = [...every(this.parts, 'required').flat(), ...branch.tags.keys()];
    const names = new Set([...every(this.parts, 'properties').flatMap(Object.keys), ...required]);
    this.declared = [...names].filter((name) => !inside.isHidden(this.schemasOf(name)));
    this.required = this.withNeeded(required.filter((name) => this.declared.includes(name)));
  }

  build(isLean: boolean, without: string[] = []): Fields {
    const [fewest, most] = rangeOf(this.parts, 'Properties');
    let names = this.required;
    const add = (name: string): void => {
      const more = this.withNeeded([...names, name]);
      const isPossible = (one: string): boolean =>
        names.has(one) || (!without.includes(one) && this.valueOf(one).length > 0);
      if (more.size <= most && [...more].every(isPossible)) names = more;
    };
    if (!isLean) this.chooseOptional().forEach(add);
    const isMap =
      this.declared.length === 0 && every(this.parts, 'additionalProperties').some(isObject);
    if (names.size < fewest || (isMap && this.inside.fillsMaps && !isLean)) {
      for (const name of take(this.possibleNames(), mostExtraFields)) {
        add(name);
        if (names.size >= fewest) break;
      }
    }
    // Some contracts sort their fields, and a reader looks for the id at the top.
    const ordered = new Set(['id', ...this.declared, ...names].filter((name) => names.has(name)));
    const valueOf = (name: string): unknown[] =>
      this.valueOf(name).length > 0
        ? this.valueOf(name)
        : [this.inside.best(this.schemasOf(name), name)];
    return new Map([...ordered].map((name) => [name, valueOf(name)[0]]));
  }

  /** For when the first object matches what it must not, or is needed twice. */
  *variants(full: Fields): Generator<Fields> {
    const { isLean, partsOf } = this.inside;
    const telling = this.branch.rivals.flatMap((rival) =>
      every(partsOf([rival]), 'required').flat(),
    );
    for (const name of take(full.keys(), 20)) {
      if (!this.required.has(name)) yield this.build(isLean, [name]);
    }
    yield this.build(isLean, telling);
    const lean = this.build(true, telling);
    yield* [lean, this.build(true)];
    for (const name of take(this.possibleNames(), this.declared.length + 4)) {
      if (this.branch.tags.has(name)) continue;
      for (const value of take(this.inside.fitting(this.schemasOf(name), name), 6))
        yield new Map(full).set(name, value);
    }
    // The last resort is a field that each rival refuses.
    const spoilt = new Map(lean);
    for (const rival of this.branch.rivals) {
      if (!this.inside.fits(Object.fromEntries(spoilt), [rival])) continue;
      const fields = every(this.inside.partsOf([rival]), 'properties').flatMap(
        Object.entries<Schema>,
      );
      for (const [name, schema] of fields) {
        const [value] = take(this.inside.fitting([...this.schemasOf(name), { not: schema }]), 1);
        if (value === undefined) continue;
        yield new Map(spoilt.set(name, value));
        break;
      }
    }
  }

  /** One value that fits the field, or none. */
  private valueOf(name: string): unknown[] {
    const known = this.fitting.get(name);
    if (known) return known;
    const schemas = this.schemasOf(name);
    const tag = this.branch.tags.get(name);
    const values = !this.inside.fits(name, every(this.parts, 'propertyNames'))
      ? []
      : tag !== undefined && this.inside.fits(tag, schemas)
        ? [tag]
        : [...take(this.inside.fitting(schemas, name), 1)];
    this.fitting.set(name, values);
    return values;
  }

  private schemasOf(name: string): Schema[] {
    const inPart = (part: SchemaObject): Schema[] => {
      const own = namedSchemas([part], name);
      return own.length > 0 || part.additionalProperties === undefined
        ? own
        : [part.additionalProperties];
    };
    const schemas = this.parts.all.flatMap(inPart);
    return schemas.length > 0 ? schemas : every(this.parts, 'unevaluatedProperties');
  }

  private chooseOptional(): string[] {
    const { isRepeat, partsOf, choose } = this.inside;
    const optional = this.declared
      .filter((name) => !this.required.has(name))
      .map((name): [string, Schema[]] => [name, this.schemasOf(name)])
      .filter(([, schemas]) => !isRepeat(schemas) && !keyword(partsOf(schemas), 'deprecated'));
    return choose(optional, this.required.size);
  }

  private withNeeded(names: string[]): Set<string> {
    const all = new Set(names);
    const needs = every(this.parts, 'dependentRequired').flatMap(Object.entries<string[]>);
    for (const name of all) {
      for (const [key, needed] of needs) if (key === name) needed.forEach((one) => all.add(one));
    }
    return all;
  }

  /** The declared names, then made-up ones that the patterns and rules for keys allow. */
  private *possibleNames(): Generator<string> {
    yield* this.declared;
    const rules = [{ type: 'string' }, ...every(this.parts, 'propertyNames')];
    const patterns = every(this.parts, 'patternProperties').flatMap(Object.keys);
    for (const pattern of [...patterns, undefined]) {
      const keys = this.inside.fitting([...rules, { pattern, examples: ['reference'] }]);
      yield* take(keys as Iterable<string>, 40);
    }
  }
}
