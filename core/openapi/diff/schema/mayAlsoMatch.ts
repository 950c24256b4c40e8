import isEqual from 'fast-deep-equal';
import { every } from '../../schema/collectParts';
import { fieldOf, namesOf, otherFieldsOf } from './compareFields';
import { coversTypes, listedValues, nullRank, typesOfValue, type Value } from './value';

/** Whether a value that was written after `own` may fit `other` too. False only where that is sure. */
export function mayAlsoMatch(own: Value, other: Value, depth = 2): boolean {
  if (own.parts.isNever || other.parts.isNever) return false;
  const types = typesOfValue(own);
  const otherTypes = every(other.parts, 'type').length > 0 ? typesOfValue(other) : [];
  const meet = (a: string, b: string): boolean => coversTypes([a], [b]) || coversTypes([b], [a]);
  const areTyped = types.length > 0 && otherTypes.length > 0;
  if (areTyped && !types.some((a) => otherTypes.some((b) => meet(a, b)))) return false;

  const [values, otherValues] = [listedValues(own), listedValues(other)];
  if (values && otherValues) return values.some((a) => otherValues.some((b) => isEqual(a, b)));
  if (otherValues && `${types}` === 'object')
    return otherValues.some((value) => typeof value === 'object');
  if (`${types}` !== 'object' || depth === 0) return true;

  const names = namesOf(own);
  const hasOnlyNamed =
    names.length > 0 &&
    own.choices.length === 0 &&
    every(own.parts, 'patternProperties').length === 0 &&
    otherFieldsOf(own).schemas.every((schema) => schema === false);
  const required = [own, other].flatMap(({ parts }) => every(parts, 'required').flat());
  return required.every((name) => {
    if (hasOnlyNamed && !names.includes(name)) return false;
    const [mine, theirs] = [fieldOf(own, name).value, fieldOf(other, name).value];
    const areNullable = [mine, theirs].every((value) => nullRank(value) > 0);
    return areNullable || mayAlsoMatch(mine, theirs, depth - 1);
  });
}
