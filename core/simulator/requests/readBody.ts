import type { Schema } from '../../openapi/contract/types';
import { Refusal } from '../answers/Refusal';
import { isJsonType, parseOrUndefined } from '../contract/json';
import type { SlimContract } from '../contract/types';
import { limits } from '../limits';
import { checkSchema, isRequired, type Complaint } from './checkSchema';
import type { Route } from './findRoute';
import { fieldsOf, objectFromTexts, typesOf } from './fromText';

const wholeBody = { in: 'body', path: '' } as const;

/** JSON is parsed and checked. A form is checked for its required fields; other bodies are not read. */
export async function readBody(
  { contract, operation: { body } }: Route,
  request: Request,
): Promise<{ value?: unknown; complaints: Complaint[] }> {
  const bytes = await request.arrayBuffer();
  if (bytes.byteLength > limits.requestBytes) {
    throw tooLarge(`${limits.requestBytes.toLocaleString('en')} bytes`);
  }
  if (!body) return { complaints: [] };
  if (bytes.byteLength === 0) {
    return { complaints: body.required ? [{ ...wholeBody, ...isRequired }] : [] };
  }

  const type = request.headers.get('content-type') ?? '';
  const schema = Object.entries(body.content).find(([range]) => isInRange(type, range))?.[1];
  if (schema === undefined) return { complaints: [wrongType(Object.keys(body.content))] };
  if (isJsonType(type)) {
    const value = parseOrUndefined(new TextDecoder().decode(bytes));
    if (value === undefined)
      throw new Refusal(400, 'malformed-body', 'The body is not valid JSON.');
    if (isDeeperThan(limits.requestNesting, value)) {
      throw tooLarge(`${limits.requestNesting} levels`);
    }
    return { value, complaints: checkSchema(contract, schema, value, wholeBody) };
  }
  if (!/form-(data|urlencoded)/i.test(type)) return { value: bytes, complaints: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } })
    .formData()
    .catch(() => {
      throw new Refusal(400, 'malformed-body', 'The body is not a valid form.');
    });
  return { value: form, complaints: checkForm(contract, schema, form) };
}

function tooLarge(most: string): Refusal {
  return new Refusal(413, 'too-large', `The simulator takes a body of at most ${most}.`);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}

export function isInRange(type: string, range: string): boolean {
  const partsOf = (text: string): string[] => text.toLowerCase().split(/\s*[/;]\s*/, 2);
  const actual = partsOf(type.trim());
  return partsOf(range.trim()).every((part, index) => part === '*' || part === actual[index]);
}

function wrongType(allowedValues: string[]): Complaint {
  const message = `must be one of: ${allowedValues.join(', ')}`;
  return {
    in: 'header',
    path: 'content-type',
    keyword: 'enum',
    message,
    params: { allowedValues },
  };
}

/** Lists, objects and files have several encodings, so for those only presence is checked. */
function checkForm(contract: SlimContract, schema: Schema, form: FormData): Complaint[] {
  const fields = fieldsOf(contract, schema);
  const texts = [...form].map(([key, value]): [string, string] => [
    key.replace(/\[.*/, ''),
    typeof value === 'string' ? value : value.name,
  ]);
  const isScalar = (name: string): boolean =>
    !(form.get(name) instanceof Blob) &&
    !typesOf(contract, fields.get(name)).some((type) => type === 'array' || type === 'object');
  return checkSchema(contract, schema, objectFromTexts(contract, schema, texts), wholeBody).filter(
    ({ path, keyword }) => keyword === 'required' || isScalar(path),
  );
}
