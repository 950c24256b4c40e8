import fc from 'fast-check';
import { buildIndex } from '../../core/search/embedded/buildIndex';
import { squash } from '../../core/search/words';
import { contextOf } from './context';
import { toEvent } from './events';
import { harmlessLink, harmlessWords, siteOf } from './harmless';
import { encodable } from './mixpanelClient';

const { vocabulary } = buildIndex([]);
vocabulary.learn('user password ssn 415 429 1099 w2 employer.name nextExpectedPayDate /task/{id}');
const isOnSite = (name) => vocabulary.knows(squash(name));
const sent = (query) => toEvent({ type: 'search-no-results', query, isOnSite }).properties.query;

test.each([
  [' gross  amount ', 'gross amount'],
  ["why can't I retry?", "why can't I retry"],
  ['1099 w2 error 429', '1099 w2 error 429'],
  ['SAML Größe 税', 'SAML Größe 税'],
  ['next_expected_pay_date in employer.name', 'next_expected_pay_date in employer.name'],
  ['GET /task/{id}', 'GET /task/{id}'],
  ['key qwhzkxmvbtrplnsdfgjc', 'key [withheld]'],
  ['key qWhZkXmV', 'key [withheld]'],
  ['user:password', '[withheld]'],
  ['(415) 555-0132', '[withheld]'],
  ['call 415 555 0132 now', 'call [withheld] now'],
  ['ssn_078051120', '[withheld]'],
  ['user jo.b+x@example.com failed', 'user [withheld] failed'],
  ['/task/5f3c2a9b', '[withheld]'],
  ['https://example.com/done?token=abc fails', '[withheld] fails'],
])('the search %j is sent as %j', (query, expected) => expect(sent(query)).toBe(expected));

test('no part of a made-up key is sent, whatever stands around it', () => {
  const key = fc.stringMatching(/^([a-zA-Z]{13,40}|[a-z]{0,4}[5-8]{5}[\w+=-]{0,20})$/);
  const glue = fc.constantFrom(' ', '=', ':', '/', '.', '_', '-', '"', ', ', '\n');
  const holds = fc.property(glue, key, glue, (before, secret, after) => {
    const words = harmlessWords(`user${before}${secret}${after}password`, isOnSite);
    expect(words).toMatch(/^(user )?\[withheld\]( password)?$/);
  });
  fc.assert(holds, { seed: 6 });
});

test.each([
  ['https://console.example.com/signup', 'https://console.example.com/signup'],
  ['https://me:pw@example.com:8443/a-b/c;session=1?q=2#c', 'https://example.com:8443/a-b'],
  ['https://example.com/files/5f3c2a9be1/download', 'https://example.com/files'],
])('the link %j is sent as %j', (link, expected) => expect(harmlessLink(link)).toBe(expected));

test('a referrer is its site alone', () => {
  expect(siteOf('https://crm.example.com/customers/alice?q=1')).toBe('https://crm.example.com');
  expect(siteOf('android-app://com.example.mail/')).toBe('android-app://com.example.mail');
  expect(siteOf('')).toBeUndefined();
});

test("the search page's title does not carry its query along", () => {
  document.title = 'Search results for "user:password" | Docs';
  expect(JSON.stringify(contextOf('/search', '/'))).not.toContain('password');
});

test('an event holds only the properties of its kind', () => {
  const { properties } = toEvent({ type: 'page-feedback', helpful: true, value: 'typed' });
  expect(properties).toEqual({ type: 'page-feedback', helpful: true });
});

test('only what the library would encode wrongly is replaced', () => {
  expect(encodable('Größe 税 🙂 \ud83d')).toBe('Größe 税 \ufffd \ufffd');
});
