import { jsonAnswer, responseFor } from '../answers/fromExamples';
import { asHeaderValue, messageHeader, type Answer } from '../answers/layer';
import type { Refusal } from '../answers/Refusal';
import { controlsProduct, type SlimContract } from '../contract/types';
import type { Complaint } from '../requests/checkSchema';
import type { Route } from '../requests/findRoute';
import { chooseCode } from './chooseCode';
import type { ErrorForm, Slot } from './errorFormOf';

interface Filling {
  refusal: Refusal;
  /** Whether the example's code is true of this refusal too. */
  keepsCode: boolean;
  /** Inside a list: the complaint that this entry is about, and whether it has a place for the field. */
  entry?: { complaint: Complaint; namesField: boolean };
}

/** These have many causes, so the one in the example is most likely not the one at hand. */
const vagueStatuses = [400, 409, 422];

/** Where a contract does not describe one of these, nothing says that the API has it. */
const simulatorsOwn = [405, 406, 413, 415, 500];

/** Stands for a required code of which none is true. */
const noTrueCode = new Error('No code of the contract fits.');

/**
 * An error in the contract's own form that says what really went wrong. Where that form could only
 * name another cause, or would hide the invalid field, it has the form of RFC 9457.
 */
export function answerRefusal(
  contracts: SlimContract[],
  refusal: Refusal,
  route?: Route,
  isFromHandler = false,
): Answer {
  const { status, details } = refusal;
  const own = route && responseFor(route.operation, status);
  const isExact = own?.status === String(status);
  const keepsCode = isExact && (isFromHandler || !vagueStatuses.includes(status));
  const form = details.isPlain ? undefined : findForm(contracts, status, route);
  if (!form || (details.complaints && !holds(form.body, 'message'))) {
    return problemAnswer(refusal);
  }
  try {
    return respond(refusal, form.type, fill(form.body, { refusal, keepsCode }));
  } catch (error) {
    if (error !== noTrueCode) throw error;
    return problemAnswer(refusal);
  }
}

export function problemAnswer(refusal: Refusal): Answer {
  const { status, reason, message, details } = refusal;
  // Most client libraries show `message`.
  const body = { status, title: reason, detail: message, message, errors: details.complaints };
  return respond(refusal, 'application/problem+json', body);
}

function respond({ status, message, details }: Refusal, type: string, body: unknown): Answer {
  const headers = { [messageHeader]: asHeaderValue(message), 'content-type': type };
  return jsonAnswer(status, body, { ...details.headers, ...headers });
}

function findForm(contracts: SlimContract[], status: number, route?: Route): ErrorForm | undefined {
  const usual = ({ errorForms, usualErrors }: SlimContract): ErrorForm | undefined => {
    const fallback = simulatorsOwn.includes(status) ? undefined : usualErrors.any;
    return errorForms[usualErrors[status] ?? fallback ?? ''];
  };
  if (!route || route.contract.product === controlsProduct)
    return contracts.map(usual).find(Boolean);
  const own = responseFor(route.operation, status)?.errorForm;
  return route.contract.errorForms[own ?? ''] ?? usual(route.contract);
}

function holds(slot: Slot, kind: Slot['is'], inLists = true): boolean {
  if (slot.is === 'list') return inLists && holds(slot.item, kind);
  if (slot.is !== 'object') return slot.is === kind;
  return Object.values(slot.fields).some((field) => holds(field, kind, inLists));
}

function fill(slot: Slot, filling: Filling, hasMessage = false): unknown {
  const { refusal, entry } = filling;
  const complaint = entry?.complaint ?? refusal.details.complaints?.[0];
  const path = complaint && (complaint.path || complaint.in);
  switch (slot.is) {
    case 'fixed':
      return slot.value;
    case 'status':
      return slot.isText ? String(refusal.status) : refusal.status;
    case 'message':
      if (!entry) return refusal.message;
      return `${entry.namesField ? '' : `${path} `}${entry.complaint.message}`;
    case 'keyword':
      return complaint?.keyword ?? refusal.reason;
    case 'params':
      return complaint?.params ?? {};
    case 'field':
      if (!complaint) return slot.isRequired ? (slot.isList ? [] : '') : undefined;
      return slot.isList ? [complaint.in, ...complaint.path.split('.').filter(Boolean)] : path;
    case 'code':
      return codeFor(slot, filling);
    case 'object': {
      const isSaid = hasMessage || holds(slot, 'message', false);
      const fields = Object.entries(slot.fields);
      return Object.fromEntries(fields.map(([name, one]) => [name, fill(one, filling, isSaid)]));
    }
    case 'list': {
      const { complaints } = refusal.details;
      const namesField = holds(slot.item, 'field');
      if (complaints && !entry) {
        return complaints.map((one) =>
          fill(slot.item, { ...filling, entry: { complaint: one, namesField } }),
        );
      }
      return hasMessage && !slot.isRequired ? undefined : [fill(slot.item, filling)];
    }
  }
}

function codeFor(slot: Slot & { is: 'code' }, { refusal, keepsCode }: Filling): unknown {
  const { example, choices, causes = {}, isRequired, isNumber } = slot;
  const named = Object.entries(causes).find(([, cause]) => cause === refusal.reason)?.[0];
  const code =
    choices?.find((choice) => String(choice) === named) ??
    (keepsCode && slot.isOfStatus ? example : undefined) ??
    chooseCode(choices ?? (example === undefined ? [] : [example]), refusal);
  if (code !== undefined) return code;
  if (choices && isRequired) throw noTrueCode;
  if (choices || (isNumber && !isRequired)) return undefined;
  return isNumber ? refusal.status : refusal.reason.replaceAll('-', '_');
}
