/** A mistake that the user can mend. Commands print its message alone, with no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
  // The development server prints errors itself, stack and all.
  override stack = this.message;
}
