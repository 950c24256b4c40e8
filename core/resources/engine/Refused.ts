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
