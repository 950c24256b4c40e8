import type { Contract, Header, Parameter } from '../contract/types';
import { mediaText } from './bodies/mediaText';
import { encode } from './escapes';
import { listExamples, preferredMedia, schemaHolder, type Example } from './listExamples';
import { kindOf } from './mediaTypes';
import { allowingReserved, pairStyle, pathStyle } from './styles';

/** The example that a sample sends for a parameter or a part's header. */
export function exampleOf(contract: Contract, parameter: Header): Example | undefined {
  const { example, examples } = parameter;
  const [own] = listExamples(contract, { example, examples }, 'request');
  if (own) return own;
  const holder = schemaHolder(parameter);
  const [inner] = listExamples(contract, holder, 'request');
  const [type] = preferredMedia(parameter) ?? [];
  if (!type || inner?.serialized === undefined || inner.value !== undefined) return inner;
  // The media type's own text has yet to be fitted to the parameter's place.
  return { ...inner, serialized: placeContent(parameter, type, inner.serialized) };
}

/**
 * A parameter as it goes on the wire: its piece of the path, its pairs of the query or the Cookie
 * header, or its header's value.
 */
export function encodeParameter(
  contract: Contract,
  parameter: Parameter,
  example: Example,
): string {
  const { value, serialized } = example;
  if (value === undefined && serialized !== undefined) return serialized;
  const [type, media] = preferredMedia(parameter) ?? [];
  if (!type || !media) return inStyle(parameter, value);
  return placeContent(parameter, type, mediaText({ contract, type, media }, { value }));
}

function placeContent(parameter: Partial<Parameter>, type: string, text: string): string {
  const { name = '', in: place = 'header' } = parameter;
  if (place === 'querystring') return kindOf(type) === 'form' ? text : encode(text);
  return inStyle({ name, in: place }, text);
}

function inStyle(parameter: Parameter, value: unknown): string {
  const { name, explode, style, allowReserved } = parameter;
  const finish = (encoded: string, place: 'path' | 'query' | 'cookie'): string =>
    allowReserved ? allowingReserved(encoded, place) : encoded;
  switch (parameter.in) {
    case 'path':
      return finish(pathStyle(name, value, parameter), 'path');
    case 'header':
      return decodeURIComponent(pathStyle(name, value, { explode }));
    case 'cookie': {
      const cookies = pairStyle(name, value, parameter).join('; ');
      return style === 'cookie' ? decodeURIComponent(cookies) : finish(cookies, 'cookie');
    }
    default:
      return finish(pairStyle(name, value, parameter).join('&'), 'query');
  }
}
