import { controlsProduct, type SlimOperation } from '../contract/types';
import { limits } from '../limits';
import type { Complaint } from '../requests/checkSchema';
import type { Route } from '../requests/findRoute';
import { readBody } from '../requests/readBody';
import { readParameters } from '../requests/readParameters';
import { invalidRequest, Refusal } from './Refusal';

/** A request's values, and what the contract has against them. */
export interface Reading {
  parameters: Record<string, unknown>;
  /** As a handler gets it. */
  body?: unknown;
  /** JSON, or a form as a plain object. */
  fields?: unknown;
  upload?: ArrayBuffer;
  complaints: Complaint[];
  unknown: Complaint[];
  /** Why the body could not be read at all. */
  unreadable?: Refusal;
}

/** It refuses nothing yet, since the log shows what was sent, and credentials are judged first. */
export async function readRequest(route: Route, request: Request): Promise<Reading> {
  const { values: parameters, complaints, unknown } = readParameters(route, request);
  const isState = route.operation.id === 'loadSimulatorState';
  try {
    const body = await readBody(route, request, isState ? limits.savedStateBytes : undefined);
    return {
      parameters,
      body: body.value,
      fields: body.fields,
      upload: body.upload,
      complaints: [...complaints, ...body.complaints],
      unknown: [...unknown, ...body.unknown],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { parameters, complaints, unknown, unreadable: error };
  }
}

export function refuseIfInvalid(route: Route, reading: Reading, isStrict = false): void {
  const { complaints, unknown, unreadable } = reading;
  if (unreadable) throw unreadable;
  const said = complaints.map(({ path }) => path);
  const extra = isStrict && route.contract.product !== controlsProduct ? unknown : [];
  const all = [...complaints, ...extra.filter(({ path }) => !said.includes(path))];
  if (all.length > 0) throw invalidRequest(all, invalidStatus(route.operation));
}

function invalidStatus({ responses }: SlimOperation): number {
  return [422, 400].find((code) => responses.some(({ status }) => status === String(code))) ?? 422;
}
