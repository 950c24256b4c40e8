// The library has no option or hook for either of these, so both lean on its internals. Its version
// is pinned, and e2e/analytics/delivery.spec.ts fails if an upgrade moves them.

interface Answer {
  error?: string;
}

interface Batcher {
  sendRequest: (data: unknown, options: unknown, done: (answer: Answer | null) => void) => void;
}

/** The library looks for Retry-After in `responseHeaders`, which no browser's request has. */
export function revealRetryAfter(): void {
  Object.defineProperty(XMLHttpRequest.prototype, 'responseHeaders', {
    configurable: true,
    get(this: XMLHttpRequest) {
      // getResponseHeader() logs an error when the host does not expose the header.
      const header = /^retry-after:(.*)$/im.exec(this.getAllResponseHeaders())?.[1];
      return { 'Retry-After': secondsToWait(header?.trim() ?? '', Date.now()) };
    },
  });
}

/** Retry-After is seconds or a date. Anything else, or a time now past, leaves the usual back-off. */
export function secondsToWait(header: string, now: number): number | undefined {
  const seconds = header.endsWith('GMT') ? (Date.parse(header) - now) / 1000 : Number(header);
  return seconds > 0 && Number.isFinite(seconds) ? Math.ceil(seconds) : undefined;
}

/** The library retries a time-out at once. Told of a 504 instead, it doubles the interval. */
export function backOffAfterTimeouts(mixpanel: object): void {
  const { request_batchers = {} } = mixpanel as { request_batchers?: Record<string, Batcher> };
  const gatewayTimeout = { httpStatusCode: 504, error: 'No answer in time' };
  for (const batcher of Object.values(request_batchers)) {
    const { sendRequest } = batcher;
    batcher.sendRequest = (data, options, done) =>
      sendRequest(data, options, (answer) =>
        done(answer?.error === 'timeout' ? gatewayTimeout : answer),
      );
  }
}
