import fc from 'fast-check';
import { bareAddress, encodable, maskQuery, withoutQuery } from './scrub';

const seed = 6;

test.each([
  ['https://me:pw@example.com:8443/a/b;session=1?q=2#c', 'https://example.com:8443/a/b'],
  ['android-app://com.example.mail/', 'android-app://com.example.mail/'],
  ['', undefined],
])('the bare form of %j is %j', (address, bare) => expect(bareAddress(address)).toBe(bare));

test('no query or anchor survives in a bare address', () => {
  const address = fc.webUrl({ withQueryParameters: true, withFragments: true });
  fc.assert(
    fc.property(address, (url) => !/[?#]/.test(bareAddress(url))),
    { seed },
  );
});

test("a result's link loses its query and keeps its anchor", () => {
  expect(withoutQuery('/reference/api?from=search#task')).toBe('/reference/api#task');
});

test.each([
  [' gross amount ', 'gross amount'],
  ['how do I retry?', 'how do I retry?'],
  ['1099 w2 error 429', '1099 w2 error 429'],
  ['how-to-secure-webhook-endpoints', 'how-to-secure-webhook-endpoints'],
  ['user jo.b+x@example.com failed', 'user [email] failed'],
  ['task 5f3c2a9be1d04c7a8b6e1f20', 'task [id]'],
  ['601d8a77-4c1e-4b7e-9a55-0c1f6f0e2d11', '[id]'],
  ['ssn 123-45-6789, card 4111 1111 1111 1111', 'ssn [number], card [number]'],
  ['https://example.com/done?token=abc fails', 'https://example.com/done fails'],
])('the search %j is sent as %j', (query, sent) => expect(maskQuery(query)).toBe(sent));

test('only what the library would encode wrongly is replaced', () => {
  expect(encodable('Größe 税 🙂 \ud83d')).toBe('Größe 税 \ufffd \ufffd');
});
