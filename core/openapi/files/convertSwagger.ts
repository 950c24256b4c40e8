import { isObject, mapJson, objectsIn, type JsonObject } from '../contract/json';
import type { Origins } from './Origins';
import { afterConversion, beforeConversion } from './swaggerGaps';

// The converter copies through JSON, which loses each object's origin and refuses a bigint.
const originKey = 'x-converted-from';
const bigintMark = '\0bigint ';

/** Turns a bundled Swagger 2.0 document into OpenAPI 3.0. */
export async function convertSwagger(swagger: JsonObject, origins: Origins): Promise<JsonObject> {
  const { convertObj } = await import('swagger2openapi');
  // A map of names has no text under these keys, and must not get an entry more.
  const originals = [...objectsIn(swagger)].filter((node) =>
    ['type', 'in', 'description', 'operationId'].some((key) => typeof node[key] === 'string'),
  );
  originals.forEach((node, index) => (node[originKey] = index));
  const input = mapJson(swagger, (value) =>
    typeof value === 'bigint' ? bigintMark + value : value,
  );
  beforeConversion(input as JsonObject);

  const { openapi } = await convertObj(input as Parameters<typeof convertObj>[0], {
    patch: true,
    warnOnly: true,
    refSiblings: 'preserve',
  });
  afterConversion(openapi);
  const converted = mapJson(openapi, (value) => {
    if (typeof value === 'string' && value.startsWith(bigintMark))
      return BigInt(value.slice(bigintMark.length));
    if (!isObject(value)) return value;
    const { [originKey]: index, ...rest } = value;
    const copy = Object.fromEntries(Object.entries(rest).filter(([key]) => !/^x-s2o-/.test(key)));
    const original = originals[Number(index)];
    if (original) origins.recordCopy(copy, original);
    return copy;
  }) as JsonObject;
  origins.recordCopy(converted, swagger);
  return converted;
}
