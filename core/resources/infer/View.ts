import { isObject } from '../../openapi/contract/json';
import type { Contract, MediaType, Schema, SchemaObject } from '../../openapi/contract/types';
import { listExamples } from '../../openapi/requests/listExamples';
import {
  collectParts,
  every,
  isNull,
  keyword,
  type Parts,
} from '../../openapi/schema/collectParts';
import { fits } from '../../openapi/schema/fits';
import { sampleOf } from '../../openapi/schema/sampleOf';
import type { Direction } from '../../openapi/schema/shape';
import { typesOf } from '../../openapi/schema/typesOf';
import type { Path } from '../types';
import { loose, own } from '../values';

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** One value of a request or an answer, as its schema and its example describe it. It opens lazily. */
export class View {
  readonly parts: Parts;
  private opened?: Map<string, View>;
  private chosen?: View[];
  private byLooseName?: Map<string, View>;
  private typed?: string[];

  constructor(
    readonly contract: Contract,
    readonly schemas: Schema[],
    readonly example?: unknown,
    /** The keys that lead here from the whole body. */
    readonly path: Path = [],
    /** The choices that have been made on the way here. */
    private readonly settled: SchemaObject[] = [],
    /** Shared by the alternatives of one value, whose number can double with each choice. */
    private readonly allowance = { alternatives: 500 },
  ) {
    this.parts = collectParts(contract, schemas);
  }

  static of(contract: Contract, media: MediaType, direction: Direction): View {
    const [example] = listExamples(contract, media, direction);
    return new View(contract, media.schema ? [media.schema] : [], example?.value);
  }

  get key(): string {
    return String(this.path.findLast((key) => key !== 0) ?? '');
  }

  keyword<Key extends keyof SchemaObject>(key: Key): SchemaObject[Key] {
    return keyword(this.parts, key);
  }

  /** The allowed values, if they are listed. */
  get values(): unknown[] | undefined {
    const only = this.keyword('const');
    return only === undefined ? this.keyword('enum') : [only];
  }

  /** `items` beside no `type` says nothing of a value whose example is an object. */
  get declaredTypes(): string[] {
    const types = typesOf(this.parts, undefined);
    return types.includes('array') && isObject(this.example) && !this.keyword('type') ? [] : types;
  }

  get types(): string[] {
    return (this.typed ??= this.findTypes());
  }

  private findTypes(): string[] {
    const { declaredTypes } = this;
    if (declaredTypes.length > 0) return declaredTypes;
    if (this.options.length > 0) return [...new Set(this.options.flatMap(({ types }) => types))];
    const value = this.example ?? this.values?.[0];
    return value == null ? [] : [Array.isArray(value) ? 'array' : typeof value];
  }

  is(...types: string[]): boolean {
    return this.types.some((type) => types.includes(type));
  }

  get isScalar(): boolean {
    return this.is('string', 'integer', 'number', 'boolean', 'bigint');
  }

  get isNumber(): boolean {
    return this.is('integer', 'number') && !this.is('string');
  }

  /** A value that fits its schemas. */
  get sample(): unknown {
    const { contract, schemas } = this;
    return sampleOf(contract, schemas.length === 1 ? schemas[0] : { allOf: schemas }, 'response');
  }

  get required(): string[] {
    return every(this.parts, 'required').flat();
  }

  /** The alternatives of its first open choice, each with all that surrounds it. */
  get options(): View[] {
    return (this.chosen ??= this.choose());
  }

  /** The fields of every alternative, or the example's where no schema names any. */
  get fields(): Map<string, View> {
    return (this.opened ??= this.open());
  }

  /** In any case or style. */
  field(name: string): View | undefined {
    this.byLooseName ??= new Map(
      [...this.fields].reverse().map(([key, view]) => [loose(key), view]),
    );
    return this.fields.get(name) ?? this.byLooseName.get(loose(name));
  }

  /** Equal for views of the same schemas, or of the same example where there is no schema. */
  get identity(): string {
    const telling = this.parts.all.filter((part) => !part.$ref || part.properties || part.nullable);
    const sources =
      this.schemas.length > 0 ? [...telling, ...this.settled] : [Object(this.example)];
    return sources
      .map((one) => serials.get(one) ?? (serials.set(one, ++lastSerial), lastSerial))
      .join();
  }

  get items(): View | undefined {
    if (!this.is('array')) return undefined;
    const holder = [this, ...distinctOptions(this)].find(
      (view) => every(view.parts, 'items').length > 0,
    );
    const [first] = Array.isArray(this.example) ? this.example : [];
    if (!holder && first === undefined) return undefined;
    const schemas = holder ? every(holder.parts, 'items') : [];
    return new View(this.contract, schemas, first, [...this.path, 0]);
  }

  at([key, ...rest]: Path): View | undefined {
    if (key === undefined) return this;
    return (key === 0 ? this.items : this.fields.get(String(key)))?.at(rest);
  }

  private choose(): View[] {
    const real = (part: SchemaObject): Schema[] =>
      (part.oneOf ?? part.anyOf ?? []).filter((option) => !isNull(option));
    const choice = this.parts.all.find(
      (part) => real(part).length > 1 && !this.settled.includes(part),
    );
    const { contract, schemas, example, path, settled, allowance } = this;
    if (!choice || allowance.alternatives <= 0) return [];
    allowance.alternatives -= real(choice).length;
    return real(choice).map(
      (option) =>
        new View(contract, [option, ...schemas], example, path, [...settled, choice], allowance),
    );
  }

  private open(): Map<string, View> {
    const schemas = new Map<string, Schema[]>();
    for (const [name, schema] of every(this.parts, 'properties').flatMap(Object.entries<Schema>)) {
      schemas.set(name, [...(schemas.get(name) ?? []), schema]);
    }
    const example = isObject(this.example) ? this.example : {};
    const viewOf = (name: string): [string, View] => [
      name,
      new View(this.contract, schemas.get(name) ?? [], own(example, name), [...this.path, name]),
    ];
    const fields = new Map([...schemas.keys()].map(viewOf));
    for (const [name, view] of this.options.flatMap((option) => [...option.fields])) {
      if (!fields.has(name)) fields.set(name, view);
    }
    const isMap = every(this.parts, 'additionalProperties').length > 0;
    return fields.size > 0 || isMap ? fields : new Map(Object.keys(example).map(viewOf));
  }
}

/**
 * Without those of a `oneOf` that only add fields to another, since a value of theirs matches both.
 * They stay where the example is such a value itself.
 */
export function distinctOptions({ contract, options, parts, schemas, example }: View): View[] {
  if (options.length === 0 || !keyword(parts, 'oneOf') || example === undefined) return options;
  const isWithin = (wide: View, narrow: View): boolean => {
    const [own, other = false] = [wide.schemas[0], narrow.schemas[0]];
    const [more, fewer] = [(wide.items ?? wide).required, (narrow.items ?? narrow).required];
    return (
      more.length > fewer.length &&
      fewer.every((name) => more.includes(name)) &&
      fits(sampleOf(contract, own, 'response'), other, contract, 'response')
    );
  };
  const kept = options.filter((wide) => !options.some((narrow) => isWithin(wide, narrow)));
  const isNeeded =
    kept.length < options.length &&
    !keyword(parts, 'discriminator') &&
    fits(example, { allOf: schemas }, contract, 'response');
  return isNeeded ? kept : options;
}
