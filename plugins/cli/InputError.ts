/** A mistake that the user can mend. Commands print its message alone, with no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}
