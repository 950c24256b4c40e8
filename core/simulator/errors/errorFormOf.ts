import { isObject } from '../../openapi/contract/json';
import type { Body, Contract, Schema, SchemaObject } from '../../openapi/contract/types';
import { isJson, listExamples, preferredMedia } from '../../openapi/requests/listExamples';
import { collectParts, every, keyword, type Parts } from '../../openapi/schema/collectParts';
import { sampleOf } from '../../openapi/schema/sampleOf';
import { typesOf } from '../../openapi/schema/typesOf';

/** What one place in an error's body is for. A refusal fills it with what really went wrong. */
export type Slot = { isRequired?: boolean } & (
  | { is: 'message' | 'keyword' | 'params' }
  | { is: 'status'; isText: boolean }
  | { is: 'field'; isList: boolean }
  | {
      is: 'code';
      example?: unknown;
      /** The example is this response's own, and not that of a schema which all statuses share. */
      isOfStatus?: boolean;
      choices?: unknown[];
      causes?: object;
      isNumber?: boolean;
    }
  | { is: 'fixed'; value: unknown }
  | { is: 'object'; fields: Record<string, Slot> }
  | { is: 'list'; item: Slot }
);

export interface ErrorForm {
  type: string;
  body: Slot;
}

interface Place {
  name: string;
  schemas: Schema[];
  example: unknown;
  isRequired: boolean;
  isMessage?: boolean;
  isInList?: boolean;
  depth: number;
}

/** The best name for the message comes first. Beside one, `error` and `reason` hold codes. */
const namesMessage = [
  /^(error_?)?(message|msg)$/i,
  /^(error_?)?(detail|description)$/i,
  /message$/i,
  /^(error|reason|title)$/i,
];
const namesField = /^(path|field(_?name)?|param(eter)?|property|pointer|loc(ation)?)$/i;
const namesCode = /^(error_?)?(code|type|name|key|title|reason|category|number|status)$|^error$/i;
const namesStatus = /^(http_?)?(status(_?code)?|code)$/i;
const namesDetails = /error|invalid|violation|issue|fault|^(detail|message|cause|problem)s?$/i;
const deepest = 4;

/** Runs at build time. It reads the schema, so that no made-up value passes for a cause. */
export function errorFormOf(contract: Contract, status: string, body: Body): ErrorForm | undefined {
  const [type, media] = preferredMedia(body) ?? [];
  if (!type || !media || !isJson(type)) return undefined;

  // An example's code may belong to a list of causes that its own schema does not refer to.
  const coded = Object.values(contract.document.components?.schemas ?? {}).filter(
    (schema): schema is SchemaObject => isObject(schema) && 'x-enumCauses' in schema,
  );

  function slotOf(place: Place): Slot | undefined {
    const parts = partsOf(contract, place.schemas);
    const example =
      place.example ?? keyword(parts, 'example') ?? firstOf(keyword(parts, 'examples'));
    const slot = describe({ ...place, example }, parts);
    if (slot?.is === 'code' && place.example !== undefined) slot.isOfStatus = true;
    if (slot) return { ...slot, isRequired: place.isRequired || undefined };
    const isKept = place.isRequired || (place.example !== undefined && !place.isInList);
    if (!isKept) return undefined;
    const value = example ?? sampleOf(contract, { allOf: place.schemas }, 'response');
    return { is: 'fixed', value: value === 'string' ? '' : Array.isArray(value) ? [] : value };
  }

  function describe(place: Place, parts: Parts): Slot | undefined {
    const { name, example, depth, isInList } = place;
    const types = example == null ? typesOf(parts, undefined) : [kindOf(example)];
    const listed = coded.find((schema) => schema.enum?.includes(example));
    const choices = choicesOf(parts) ?? listed?.enum;
    const isNumber = types.includes('number') || types.includes('integer');
    if (isInList && (name === 'keyword' || name === 'params')) return { is: name };
    if (choices?.length === 1) return { is: 'fixed', value: choices[0] };
    if (place.isMessage && types.includes('string')) return { is: 'message' };
    if (!choices && (namesField.test(name) || (isInList && /^(name|key)$/i.test(name)))) {
      return { is: 'field', isList: types.includes('array') };
    }
    if (types.includes('object') || types.includes('array')) {
      if (depth > deepest || !(name === '' || place.isRequired || namesDetails.test(name))) return;
      return types.includes('array') ? listOf(place, parts) : objectOf(place, parts);
    }
    const isStatus = /^[45]\d\d$/.test(String(example))
      ? /status/i.test(name) || String(example) === status || !/^\d+$/.test(status)
      : example === undefined && isNumber;
    if (!choices && isStatus && namesStatus.test(name)) return { is: 'status', isText: !isNumber };
    if (!choices && !namesCode.test(name)) return undefined;
    const causes = (keyword(parts, 'x-enumCauses') ?? listed?.['x-enumCauses']) as
      object | undefined;
    return { is: 'code', example, choices, causes, isNumber: isNumber || undefined };
  }

  function listOf(place: Place, parts: Parts): Slot | undefined {
    const item = slotOf({
      ...place,
      schemas: every(parts, 'items') as Schema[],
      example: firstOf(place.example),
      isMessage: true,
      isInList: true,
      depth: place.depth + 1,
    });
    return item && item.is !== 'fixed' ? { is: 'list', item } : undefined;
  }

  function objectOf({ example, depth, isInList }: Place, parts: Parts): Slot | undefined {
    const shown = isObject(example) ? example : {};
    const declared = every(parts, 'properties');
    const required = every(parts, 'required').flat();
    const schemasOf = (name: string): Schema[] =>
      declared.map((all) => all[name]).filter((one) => one !== undefined) as Schema[];
    const names = [...new Set([shown, ...declared].flatMap(Object.keys))];
    const texts = names.filter((name) => {
      const own = partsOf(contract, schemasOf(name));
      const isText = typeof shown[name] === 'string' || typesOf(own, undefined).includes('string');
      return isText && !choicesOf(own);
    });
    const message = namesMessage.flatMap((pattern) => texts.filter((one) => pattern.test(one)))[0];
    const fields = names.flatMap((name) => {
      const slot = slotOf({
        name,
        schemas: schemasOf(name),
        example: shown[name],
        isRequired: required.includes(name),
        isMessage: name === message,
        isInList,
        depth: depth + 1,
      });
      return slot ? [[name, slot] as const] : [];
    });
    return fields.length > 0 ? { is: 'object', fields: Object.fromEntries(fields) } : undefined;
  }

  const [own] = listExamples(contract, { ...media, schema: undefined }, 'response');
  const schemas = media.schema === undefined ? [] : [media.schema];
  const root = { name: '', schemas, example: own?.value, isRequired: false, isMessage: true };
  const slot = slotOf({ ...root, depth: 0 });
  return slot && { type: type.includes('*') ? 'application/json' : type, body: slot };
}

/** Of several alternatives, the first that is not just null. */
function partsOf(contract: Contract, schemas: Schema[]): Parts {
  const parts = collectParts(contract, schemas);
  const option = [...every(parts, 'oneOf'), ...every(parts, 'anyOf')]
    .flat()
    .find((one) => typeof one === 'object' && one.type !== 'null');
  return option ? collectParts(contract, [...schemas, option]) : parts;
}

function choicesOf(parts: Parts): unknown[] | undefined {
  const only = keyword(parts, 'const');
  return only === undefined ? keyword(parts, 'enum') : [only];
}

const firstOf = (list: unknown): unknown => (Array.isArray(list) ? list[0] : undefined);
const kindOf = (value: unknown): string => (Array.isArray(value) ? 'array' : typeof value);
