import { isNumeric, stringifyJson } from '../../contract/json';
import type { Contract, Schema, SchemaObject } from '../../contract/types';
import { allowedValues } from '../allowedValues';
import { collectParts, every, keyword, type Parts } from '../collectParts';
import { fits } from '../fits';
import { hiddenBy, type Direction } from '../shape';
import { typesOf } from '../typesOf';
import { arraysFor } from './arrays';
import { believableFlag, believableNumbers, isUsuallyNull, refined } from './believable';
import { branchesOf } from './branches';
import { statedIn, take, type Branch, type Inside, type Place } from './draft';
import { fewOf, fieldsBelow } from './fieldsShown';
import { numbersFor } from './numbers';
import { objectsFor } from './objects';
import type { Precedents } from './Precedents';
import { stringsFor } from './strings';
import { ownerWithin, subjectOf } from './subject';

/** Work is the number of characters checked, and a fixed charge for each value. */
const workPerValue = 50;
/** Past these, only what is required is made. */
const ample = { depth: 12, work: 400_000 };
/** Past these, nothing more is tried. */
const limits = { depth: 100, work: 1_500_000, branches: 64 };

/** Each type, with the keywords that suggest it when a schema names none. */
const hints: Record<string, RegExp> = {
  object: /^(required|dependent|propertyNames|discriminator|m..Properties)/,
  array: /^(contains|uniqueItems|m..Items)/,
  string: /^(pattern$|format|content|m..Length)/,
  number: /^(multipleOf|m..imum|exclusiveM)/,
};
const everyType = ['null', 'string', 'number', 'boolean', 'object', 'array'];

/** Makes up values by proposing likely ones and letting a validator judge each. */
export class Sampler {
  private work = 0;
  private isHasty = true;

  constructor(
    private readonly contract: Contract,
    private readonly direction: Direction,
    private readonly precedents: Precedents,
    /** How many levels of objects show all their fields. Those below show a few. */
    private readonly wholeLevels: number,
  ) {}

  /** Most objects fit once their scalars do, so the first try checks them only as a whole. */
  sample(schema: Schema, place: Place): unknown {
    const hasty = this.best([schema], place);
    if (this.fits(hasty, [schema])) return hasty;
    [this.isHasty, this.work] = [false, 0];
    return this.best([schema], place);
  }

  private best(schemas: Schema[], place: Place): unknown {
    for (const value of this.fitting(schemas, place)) return value;
    for (const value of this.proposals(schemas, place)) if (value !== null) return value;
    return null;
  }

  private *fitting(schemas: Schema[], place: Place): Generator<unknown> {
    const seen = new Set<string>();
    const whole = asOne(schemas);
    for (const value of this.proposals(schemas, place)) {
      if (this.work > limits.work) return;
      const text = stringifyJson(value);
      this.work += workPerValue + text.length;
      const isTrusted = this.isHasty && typeof value === 'object' && value !== null;
      if (!seen.has(text) && (isTrusted || fits(value, whole, this.contract, this.direction)))
        yield value;
      seen.add(text);
    }
  }

  private *proposals(schemas: Schema[], place: Place): Generator<unknown> {
    const whole = collectParts(this.contract, schemas);
    yield* statedIn(whole);
    if (this.direction !== 'request') {
      const isTooDeep = place.level >= this.wholeLevels && this.holdsFields(schemas);
      if (isTooDeep || isUsuallyNull(place.subject)) yield null;
    }
    // Each branch's best value comes before any branch's second best.
    const rest: Generator<unknown>[] = [];
    for (const branch of take(branchesOf(this.contract, schemas), limits.branches)) {
      if (branch.parts.isNever) continue;
      const values = this.proposalsIn(branch, place);
      const first = values.next();
      if (!first.done) yield first.value;
      rest.push(values);
    }
    for (const values of rest) yield* values;
    // Parts are read without the null that they allow beside them.
    yield null;
  }

  private *proposalsIn(branch: Branch, place: Place): Generator<unknown> {
    const { parts, tags } = branch;
    const isTagged = (value: unknown): boolean =>
      [...tags].every(([name]) => Object.hasOwn(Object(value), name));
    yield* statedIn(parts).filter(isTagged);
    const allowed = allowedValues(this.contract, parts);
    // An empty text among them is how a form says "none".
    const values = allowed?.map(({ value }) => value);
    if (values) return yield* values.toSorted((a, b) => Number(a === '') - Number(b === ''));
    const subject = refined(place.subject, parts, this.precedents.records);
    const borrowed = this.precedents.examplesOf(subject);

    for (const type of typesToTry(parts, this.direction === 'request' && Boolean(subject.name))) {
      if (type === 'null') yield null;
      else if (type === 'boolean') yield* [believableFlag(subject), true, false];
      else if (type === 'number' || type === 'integer') {
        yield* [...borrowed.filter(isNumeric), ...believableNumbers(subject, parts)];
        yield* numbersFor(parts, type === 'integer');
      } else if (type !== 'object' && type !== 'array') {
        yield* borrowed.filter((value) => typeof value === 'string');
        yield* stringsFor(parts, subject);
      } else {
        const inside = this.inside(parts, place, type === 'object');
        if (inside) yield* (type === 'object' ? objectsFor : arraysFor)(branch, inside);
        else yield type === 'object' ? {} : [];
      }
    }
  }

  private fits(value: unknown, schemas: Schema[]): boolean {
    return schemas.length === 0 || fits(value, asOne(schemas), this.contract, this.direction);
  }

  private holdsFields(schemas: Schema[]): boolean {
    return fieldsBelow(this.contract, schemas).length > 0;
  }

  /** Undefined where going deeper could only repeat what is above. */
  private inside(parts: Parts, outer: Place, isObject: boolean): Inside | undefined {
    const { ancestors, level, isTop, subject } = outer;
    const timesAbove = (own: SchemaObject[], above: SchemaObject[][]): number =>
      own.length === 0 ? 0 : above.filter((one) => own.every((part) => one.includes(part))).length;
    const own = parts.all.filter(holdsValues);
    const repeats = timesAbove(own, ancestors);
    if (repeats > 1 || ancestors.length > limits.depth || this.work > limits.work) return;

    const isLean =
      outer.isLean || repeats > 0 || ancestors.length >= ample.depth || this.work > ample.work;
    const isRequest = this.direction === 'request';
    const isWhole = level < this.wholeLevels;
    const owner = ownerWithin(subject, parts.name);
    const place: Place = {
      ancestors: [...ancestors, own],
      level: level + Number(isObject),
      isTop: isTop && every(parts, 'properties').flatMap(Object.keys).length <= 1,
      isLean: isLean || (isObject && !isWhole && !isRequest),
      subject: isObject ? {} : { ...subject, ofList: keyword(parts, 'description') },
    };
    const placeOf = (field?: string): Place =>
      field === undefined ? place : { ...place, subject: subjectOf(field, owner) };
    const partsOf = (schemas: Schema[]): Parts => collectParts(this.contract, schemas);
    const mark = hiddenBy[this.direction];
    return {
      isLean,
      fillsMaps: isRequest,
      partsOf,
      choose: (optional, required) => {
        const hasRoom = (one: Schema[]): boolean =>
          place.level < this.wholeLevels || !this.holdsFields(one) || this.fits(null, one);
        if (isWhole) return optional.flatMap(([name, one]) => (hasRoom(one) ? name : []));
        const fields = optional.map(([name, one]) => ({
          name,
          parts: partsOf(one),
          holdsFields: this.holdsFields(one),
        }));
        return fewOf(fields, required, isTop && isRequest);
      },
      fitting: (schemas, field) => this.fitting(schemas, placeOf(field)),
      best: (schemas, field) => this.best(schemas, placeOf(field)),
      fits: (value, schemas) => this.fits(value, schemas),
      isRepeat: (schemas) =>
        timesAbove(partsOf(schemas).all.filter(holdsValues), place.ancestors) > 0,
      isHidden: (schemas) => mark !== undefined && keyword(partsOf(schemas), mark) === true,
    };
  }
}

/** Checked as one, a field that one schema hides is not required by another. */
const asOne = (schemas: Schema[]): Schema =>
  schemas.length > 1 ? { allOf: schemas } : (schemas[0] ?? true);

const holdsValues = (part: SchemaObject): boolean =>
  ['properties', 'additionalProperties', 'items', 'prefixItems', 'contains', 'oneOf', 'anyOf'].some(
    (key) => typeof part[key] === 'object',
  );

/** A named field of a request is there to show a value, even if its schema names no type. */
function typesToTry(parts: Parts, prefersText: boolean): string[] {
  const known = typesOf(parts, undefined);
  const nullLast = known.toSorted((a, b) => Number(a === 'null') - Number(b === 'null'));
  if (every(parts, 'type').length > 0) return nullLast;
  const keys = parts.all.flatMap(Object.keys);
  const hinted = Object.entries(hints).filter(([, hint]) => keys.some((key) => hint.test(key)));
  return [
    ...new Set([
      ...nullLast,
      ...hinted.map(([type]) => type),
      ...(prefersText ? ['string'] : []),
      ...everyType,
    ]),
  ];
}
