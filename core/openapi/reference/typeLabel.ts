import { keyword } from '../schema/collectParts';
import type { Shape } from '../schema/shape';

/** Such as "string (date)", "array of objects" or "integer or null". */
export function typeLabel(shape: Shape, plural = false): string {
  if (shape.parts.isNever) return 'not allowed';
  if (shape.types.length === 0) {
    const options = shape.choices
      .filter((choice) => choice.isAlternative)
      .flatMap((choice) => choice.options);
    const labels = new Set(
      options
        .filter((option) => !option.shape.sameAs)
        .map((option) => typeLabel(option.shape, plural)),
    );
    if (shape.leftOutOf) labels.add(plural ? 'objects' : 'object');
    return [...labels].join(' or ') || (plural ? 'values' : 'any');
  }
  const format = keyword(shape.parts, 'format');
  const label = (type: string): string => {
    if (type === 'null') return type;
    const noun = plural ? `${type}s` : type;
    if (type === 'array' && shape.items) return `${noun} of ${typeLabel(shape.items, true)}`;
    return format ? `${noun} (${format})` : noun;
  };
  return shape.types.map(label).join(' or ');
}
