/** The state must fit a browser's session storage, which holds about five million characters. */
export const limits = {
  requestBytes: 1_000_000,
  requestNesting: 64,
  stateCharacters: 4_000_000,
  /** A saved state also holds waiting deliveries, and may be indented. */
  savedStateBytes: 50_000_000,
  loggedEvents: 200,
  loggedRequests: 1_000,
  /** For each endpoint, so that one which is down costs the others nothing. */
  waitingDeliveries: 2_000,
  advanceSeconds: 366 * 86_400,
};
