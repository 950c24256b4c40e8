/** Ends the engine's work on a request. `answerFromStore` hands it on as plain data. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}

/** Ends the engine's work on a request, and leaves the answer to the example. */
export class Unsure extends Error {}
