import type { Complaint } from '../requests/checkSchema';

/**
 * Throw this to answer with an error. The body is the contract's example for the status, with the
 * code that the contract's `x-enumCauses` gives to `reason`.
 */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
    readonly details: { complaints?: Complaint[]; headers?: Record<string, string> } = {},
  ) {
    super(message);
  }
}

const mostComplaints = 50;

export function invalidRequest(all: Complaint[], status = 422): Refusal {
  const complaints = all.slice(0, mostComplaints);
  const causes = complaints.map((one) => `${one.path || one.in} ${one.message}`).join('; ');
  return new Refusal(status, 'invalid-request', `The request is invalid: ${causes}.`, {
    complaints,
  });
}
