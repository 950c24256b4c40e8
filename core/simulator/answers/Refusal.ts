import type { Complaint } from '../requests/checkSchema';

/**
 * Throw this to answer with an error. The body has the contract's form for the status, with the
 * code that the contract's `x-enumCauses` gives to `reason`.
 */
export class Refusal extends Error {
  override name = 'Refusal';

  /** A simulation that is bundled apart from the simulator has a copy of this class. */
  static [Symbol.hasInstance](value: unknown): value is Refusal {
    return (value as Partial<Error> | null | undefined)?.name === 'Refusal';
  }

  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
    readonly details: {
      complaints?: Complaint[];
      headers?: Record<string, string>;
      /** It is about the simulator, so it must not look like one of the API's own errors. */
      isPlain?: boolean;
    } = {},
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
