import { InputError } from '../../problems/InputError';
import { anchorPart, Anchors, kebab } from '../contract/anchors';
import { limits } from '../contract/limits';
import { isStructural, objectAt } from '../contract/objects/objectAt';
import { subjectsOf } from '../contract/objects/subjectsOf';
import type { Contract, Schema, SchemaObject } from '../contract/types';
import { allowedValues } from './allowedValues';
import { collectParts, every, keyword, type Parts } from './collectParts';
import { describeLimits } from './describeLimits';
import { chosenBy } from './discriminator';
import { listChoices } from './listChoices';
import { listMembers } from './listMembers';
import { hiddenBy, type Choice, type Direction, type Field, type Shape } from './shape';
import { typesOf } from './typesOf';

/**
 * Where no object is left out, a web of shared schemas would be spelt out without end.
 * Past these sizes a schema that the page has shown becomes a link, and a new one that is this deep
 * moves to an appendix. That also bounds React's recursion, which drops content when it overflows.
 */
const spellOut = { fieldsPerBody: 1_500, fieldsPerPage: 50_000, depth: 12 };

/** How a page treats a field that is an object: it links to it, and may leave a large one out. */
export type ObjectsShown = 'unnamed' | 'linked' | 'leftOut';

interface Place {
  anchor: string;
  direction: Direction;
  /** The anchors of the schemas that we are inside, by their identity. */
  ancestors: ReadonlyMap<string, string>;
  /** What enclosing choices have shown of this same value. */
  applied?: ReadonlySet<SchemaObject>;
  /** Where the outermost of those choices stands. */
  valueAnchor?: string;
  /** The anchor of the body. What stands there has no fold, and so is never left out. */
  top: string;
  /** What the body is about, until we are inside one of them. They are its own fields. */
  subjects: SchemaObject[];
}

const newValue = { applied: undefined, valueAnchor: undefined };

export interface AppendixEntry {
  name: string;
  anchor: string;
  shape: Shape;
}

/** Turns the schemas of one page into shapes, with anchors that are unique on it. */
export class ShapeReader {
  readonly anchors = new Anchors();
  private readonly ids = new Map<SchemaObject, number>();
  private readonly shownAt = new Map<string, string>();
  private readonly deferred: { name: string; parts: Parts; place: Place }[] = [];
  private count = { page: 0, body: 0 };

  constructor(
    readonly contract: Contract,
    private readonly objects: ObjectsShown = 'unnamed',
  ) {}

  read(schema: Schema | undefined, anchor: string, direction: Direction): Shape {
    this.count.body = 0;
    return this.shapeOf(collectParts(this.contract, [schema ?? true]), {
      anchor,
      direction,
      ancestors: new Map(),
      top: anchor,
      subjects: this.objects === 'leftOut' ? subjectsOf(this.contract, schema ?? true) : [],
    });
  }

  /** The schemas that were too deep to show in place. Call it after the last `read`. */
  appendix(): AppendixEntry[] {
    const entries: AppendixEntry[] = [];
    this.count.body = Infinity;
    // Reading one may defer more, which this loop then reaches.
    for (const { name, parts, place } of this.deferred) {
      entries.push({ name, anchor: place.anchor, shape: this.shapeOf(parts, place) });
    }
    return entries;
  }

  private shapeOf(parts: Parts, place: Place): Shape {
    this.countOne(place);
    const values = allowedValues(this.contract, parts);
    const shape: Shape = {
      parts,
      types: typesOf(parts, values),
      description: keyword(parts, 'description'),
      deprecated: keyword(parts, 'deprecated') === true,
      facts: describeLimits(parts),
      values,
      fields: [],
      choices: [],
      object: this.objects === 'unnamed' ? undefined : objectAt(this.contract, parts),
    };
    const identity = this.identityOf(parts, place.direction);
    const isSubject = place.subjects.some((subject) => parts.all.includes(subject));
    const isOwn = isSubject || place.anchor === place.top || place.ancestors.has(identity);
    if (this.objects === 'leftOut' && shape.object?.isLarge && !isOwn)
      return { ...shape, leftOutOf: place.direction };

    const elsewhere = identity && this.findElsewhere(identity, parts, place);
    if (elsewhere)
      return {
        ...shape,
        sameAs: { anchor: elsewhere, label: parts.name ?? 'this object' },
      };
    if (identity && !this.shownAt.has(identity)) this.shownAt.set(identity, place.anchor);

    const inside = {
      ...place,
      subjects: isSubject ? [] : place.subjects,
      ancestors: new Map(place.ancestors).set(identity, place.anchor),
    };
    const items = [...every(parts, 'items'), ...every(parts, 'unevaluatedItems')].filter(Boolean);
    shape.fields = this.fieldsOf(parts, inside);
    if (items.length > 0)
      shape.items = this.shapeOf(collectParts(this.contract, items), { ...inside, ...newValue });
    shape.choices = this.choicesOf(parts, inside);

    const undescribed = every(parts, 'required')
      .flat()
      .filter((name) => !every(parts, 'properties').some((known) => name in known));
    if (undescribed.length > 0) shape.facts.push(['Requires', undescribed.join(', ')]);
    return shape;
  }

  private fieldsOf(parts: Parts, place: Place): Field[] {
    const requiredAbove = [...(place.applied ?? [])].flatMap((part) => part.required ?? []);
    const mark = hiddenBy[place.direction];
    return listMembers(parts, requiredAbove).flatMap(({ schemas, ...member }) => {
      const own = collectParts(this.contract, schemas);
      if (mark && keyword(own, mark)) return [];
      const anchor = this.anchors.claim(`${place.anchor}-${anchorPart(member.name)}`);
      return [{ ...member, anchor, shape: this.shapeOf(own, { ...place, anchor, ...newValue }) }];
    });
  }

  private choicesOf(parts: Parts, place: Place): Choice[] {
    return listChoices(this.contract, parts).map(({ options, ...choice }) => {
      const applied = new Set([...(place.applied ?? []), ...parts.all]);
      return {
        ...choice,
        options: options.map(({ schema, label: given }, index) => {
          const own = collectParts(this.contract, [schema], applied);
          const label = given ?? keyword(own, 'title') ?? own.name ?? `Option ${index + 1}`;
          const anchor = this.anchors.claim(`${place.anchor}-${kebab(label) || index + 1}`);
          const shape = this.shapeOf(own, {
            ...place,
            anchor,
            applied,
            valueAnchor: place.valueAnchor ?? place.anchor,
          });
          if (choice.isAlternative) shape.facts.unshift(...chosenBy(this.contract, parts, own));
          const isOnlyRepeat = own.isRepeat && own.all.every((part) => part.$ref);
          const enclosing = place.valueAnchor ?? place.anchor;
          return {
            label,
            anchor,
            shape: isOnlyRepeat ? { ...shape, sameAs: { anchor: enclosing, label } } : shape,
          };
        }),
      };
    });
  }

  /** Equal for two values that have the same members; empty for a value that has none. */
  private identityOf(parts: Parts, direction: Direction): string {
    const ids = parts.all
      .filter(isStructural)
      .map((part) => this.ids.get(part) ?? this.ids.set(part, this.ids.size).size - 1);
    return ids.length > 0 ? `${direction} ${ids.sort().join()}` : '';
  }

  private findElsewhere(identity: string, parts: Parts, place: Place): string | undefined {
    const ancestor = place.ancestors.get(identity);
    if (ancestor || place.ancestors.size === 0) return ancestor;
    const isDeep = place.ancestors.size >= spellOut.depth;
    const isCrowded =
      this.count.body > spellOut.fieldsPerBody || this.count.page > spellOut.fieldsPerPage;
    const shown = this.shownAt.get(identity);
    if (shown) return isDeep || isCrowded ? shown : undefined;
    if (!isDeep) return undefined;

    const name = parts.name ?? `Nested object ${this.deferred.length + 1}`;
    const anchor = this.anchors.claim(`schema__${kebab(name)}`);
    this.deferred.push({
      name,
      parts,
      place: {
        anchor,
        direction: place.direction,
        ancestors: new Map(),
        top: anchor,
        subjects: [],
      },
    });
    this.shownAt.set(identity, anchor);
    return anchor;
  }

  private countOne({ anchor }: Place): void {
    this.count.body += 1;
    if (++this.count.page <= limits.fieldsPerPage) return;
    throw new InputError(
      `${this.contract.name} at ${anchor}: past the size limit of ${limits.fieldsPerPage.toLocaleString('en')} fields on one page. Split the contract.`,
    );
  }
}
