import { isJsonType, isRecord, parseOrUndefined } from '../contract/json';
import type { SlimContract, SlimResponse } from '../contract/types';
import type { Complaint } from '../requests/checkSchema';
import type { Route } from '../requests/findRoute';
import { jsonResponse, responseFor } from './fromExamples';
import type { Refusal } from './Refusal';

type Fields = Record<string, unknown>;

const namesMessage = /^(message|msg|detail|description|reason|error_?(message|description)?)$/i;
const namesField = /^(path|field|name|param(eter)?|property|pointer|loc(ation)?)$/i;

/** The contract's own error for the status, reworded to say what really went wrong. */
export function answerRefusal(
  contracts: SlimContract[],
  refusal: Refusal,
  route?: Route,
): Response {
  const { status, details } = refusal;
  const own = route && responseFor(route.operation, status);
  const candidates = [
    ...(route && own ? [{ contract: route.contract, response: own }] : []),
    ...contracts.flatMap((contract) =>
      contract.operations
        .flatMap(({ responses }) => responses)
        .filter((response) => response.status === String(status))
        .map((response) => ({ contract, response })),
    ),
  ];
  for (const { contract, response } of candidates) {
    const template = templateOf(response);
    if (!template) continue;
    const body = reword(template.example, refusal, codesOf(contract));
    if (!mentions(body, refusal)) break;
    return jsonResponse(status, body, { ...details.headers, 'content-type': template.type });
  }
  return problemResponse(refusal);
}

/** An error in the form of RFC 9457, for where no contract gives a form. */
export function problemResponse({ status, reason, message, details }: Refusal): Response {
  return jsonResponse(
    status,
    { status, title: reason, detail: message, errors: details.complaints },
    { ...details.headers, 'content-type': 'application/problem+json' },
  );
}

function templateOf({ content }: SlimResponse): { type: string; example: Fields } | undefined {
  const media = content.find(({ type }) => isJsonType(type));
  const example = parseOrUndefined(media?.examples[0]?.text ?? '');
  return media && isRecord(example) ? { type: media.type, example } : undefined;
}

/** Each error code with its cause, from the schemas that have `x-enumCauses`. */
function codesOf({ schemas }: SlimContract): Map<unknown, unknown> {
  return new Map(
    Object.values(schemas).flatMap((schema) => {
      if (typeof schema !== 'object' || !isRecord(schema['x-enumCauses'])) return [];
      const causes = schema['x-enumCauses'];
      return schema.enum?.map((code) => [code, causes[String(code)]] as const) ?? [];
    }),
  );
}

function reword(example: Fields, refusal: Refusal, codes: Map<unknown, unknown>): Fields {
  const { complaints = [] } = refusal.details;
  const code = [...codes].find(([, cause]) => cause === refusal.reason)?.[0];
  return mapFields(example, (key, value) => {
    if (codes.has(value)) return code ?? value;
    if (isRecord(value)) return reword(value, refusal, codes);
    if (Array.isArray(value) && isRecord(value[0])) {
      const [entry] = value;
      return complaints.length > 0
        ? complaints.map((complaint) => describeComplaint(entry, complaint))
        : [reword(entry, refusal, codes)];
    }
    if (typeof value !== 'string') return key === 'status' && value ? refusal.status : value;
    if (namesField.test(key) && complaints[0]) return complaints[0].path;
    // Beside a message, a field called `error` or `reason` holds a code.
    return key === messageKey(example) ? refusal.message : value;
  });
}

function describeComplaint(entry: Fields, complaint: Complaint): Fields {
  const path = complaint.path || complaint.in;
  const hasField = Object.keys(entry).some((key) => namesField.test(key));
  return mapFields(entry, (key, value) => {
    if (key === 'keyword' || key === 'params') return complaint[key];
    if (key === messageKey(entry)) return `${hasField ? '' : `${path} `}${complaint.message}`;
    if (!namesField.test(key)) return value;
    return Array.isArray(value) ? [complaint.in, ...complaint.path.split('.')] : path;
  });
}

function messageKey(fields: Fields): string | undefined {
  const keys = Object.keys(fields).filter(
    (key) => namesMessage.test(key) && typeof fields[key] === 'string',
  );
  return keys.find((key) => !/^(error|reason)$/i.test(key)) ?? keys[0];
}

/** An error with no place for the invalid field would hide it, so it is not used. */
function mentions(body: Fields, { details: { complaints = [] } }: Refusal): boolean {
  const [first] = complaints;
  return !first || JSON.stringify(body).includes(JSON.stringify(first.message).slice(1, -1));
}

function mapFields(fields: Fields, change: (key: string, value: unknown) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, one]) => [key, change(key, one)]));
}
