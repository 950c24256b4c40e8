import { secondsToWait } from './retries';

test.each([
  ['120', 120],
  ['Wed, 21 Oct 2026 07:28:30 GMT', 30],
  ['Wed, 21 Oct 2026 07:27:00 GMT', undefined],
  ['', undefined],
  ['0', undefined],
  ['-5', undefined],
  ['soon', undefined],
])('a Retry-After of %j means %j seconds', (header, seconds) => {
  expect(secondsToWait(header, Date.parse('2026-10-21T07:28:00Z'))).toBe(seconds);
});
