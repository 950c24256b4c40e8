/** The state must fit a browser's session storage, which holds about five million characters. */
export const limits = {
  requestBytes: 1_000_000,
  requestNesting: 64,
  stateCharacters: 4_000_000,
  loggedEvents: 200,
  waitingDeliveries: 2_000,
  advanceSeconds: 366 * 86_400,
};
