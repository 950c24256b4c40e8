import type { Contract, Parameter, Schema } from '../contract/types';
import { schemaHolder } from '../requests/listExamples';
import { kindOf } from '../requests/mediaTypes';
import { listMembers } from '../schema/listMembers';
import { typesOfValue, valueOf } from './schema/value';

/** A path parameter has a `position`: its name is not sent. */
export type PlacedParameter = Parameter & { position?: number };

export const schemaOf = (parameter: Parameter): Schema => schemaHolder(parameter).schema ?? true;

/** An object whose fields travel under their own names becomes one parameter a field. */
export function asOnTheWire(contract: Contract, parameters: PlacedParameter[]): PlacedParameter[] {
  return parameters.flatMap((parameter) => {
    const nameOf = namingOfFields(parameter);
    const value = valueOf(contract, [schemaOf(parameter)]);
    const members = listMembers(value.parts, []);
    const isPlainObject =
      `${typesOfValue(value)}` === 'object' &&
      value.choices.length === 0 &&
      members.length > 0 &&
      members.every(({ kind }) => kind === 'property');
    if (!nameOf || !isPlainObject) return parameter;

    const { encoding = {} } = schemaHolder(parameter);
    return members.map(({ name, required, schemas }): Parameter => {
      const { style, explode, allowReserved = parameter.allowReserved } = encoding[name] ?? {};
      return {
        name: nameOf(name),
        in: parameter.in === 'cookie' ? 'cookie' : 'query',
        required: required && parameter.required,
        deprecated: parameter.deprecated || value.parts.all.some(isDeprecatedIn(name)),
        schema: { allOf: schemas },
        style: parameter.style === 'cookie' ? 'cookie' : style,
        explode,
        allowReserved,
      };
    });
  });
}

const isDeprecatedIn =
  (name: string) =>
  ({ properties = {} }: { properties?: Record<string, Schema> }): boolean =>
    typeof properties[name] === 'object' && properties[name].deprecated === true;

function namingOfFields(parameter: Parameter): ((field: string) => string) | undefined {
  const { name, in: place, content, style = 'form' } = parameter;
  const { explode = style === 'form' || style === 'cookie' } = parameter;
  if (place === 'querystring')
    return Object.keys(content ?? {}).some((type) => kindOf(type) === 'form') ? String : undefined;
  if (content || (place !== 'query' && place !== 'cookie')) return undefined;
  if (style === 'deepObject') return (field) => `${name}[${field}]`;
  return explode ? String : undefined;
}
