import { parseEventId, parseReceiverUrl, parseSeconds, parseSecret } from './parseArguments';

it.each(['http://127.0.0.1:8080/a?b=c', 'HTTPS://app.example.com/hooks', 'http://[::1]:3000/'])(
  'reads the URL %s',
  (url) => expect(parseReceiverUrl(url).href).toBe(url.toLowerCase()),
);

it.each(['', 'localhost:8080', '/hooks', 'http://', 'http://a:99999', 'ftp://example.com'])(
  'refuses the URL "%s"',
  (url) => expect(() => parseReceiverUrl(url)).toThrow('Give a whole URL'),
);

it('reads a time-out in seconds', () => expect(parseSeconds('0.5')).toBe(0.5));

it.each(['', '0', '-1', '10s', '3601', 'Infinity'])('refuses the time-out "%s"', (seconds) =>
  expect(() => parseSeconds(seconds)).toThrow('Give a number of seconds'),
);

it.each(['', 'two words', 'a\nb', 'é', 'a'.repeat(129)])('refuses the id %j', (id) =>
  expect(() => parseEventId(id)).toThrow('such as a UUID'),
);

it('keeps a secret as it is, and refuses an empty one', () => {
  expect(parseSecret(' a ')).toBe(' a ');
  expect(() => parseSecret('')).toThrow('Give the secret');
});
