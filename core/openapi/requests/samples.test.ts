import { parseJson, stringifyJson } from '../contract/json';
import { answerDigest } from './answerDigest';
import { buildRequest } from './buildRequest';
import { bodyCases, fileBytes } from './fixtures/bodyCases';
import { makeCertificate, startEchoServer, trustCertificate } from './fixtures/echoServer';
import { operation } from './fixtures/operations';
import { parameterCases } from './fixtures/parameterCases';
import { canRun, runSamples } from './fixtures/runners';
import { securityCases, variables } from './fixtures/securityCases';
import { languageIds, languages } from './languages';
import { filesOf, hostMark } from './request';
import { toFetch } from './toFetch';
import { withCredentialsOnce } from './withCredentialsOnce';

const certificate = makeCertificate();
const refused = {
  name: 'what the API refuses',
  from: operation({}, { path: '/gone' }),
  expected: { target: '/gone' },
};
const cases = [refused, ...parameterCases, ...bodyCases, ...securityCases].filter(
  ({ overTls }) => certificate || !overTls,
);
const requests = new Map();
const files = {};
let server;

beforeAll(async () => {
  server = await startEchoServer(certificate);
  for (const one of cases) {
    const [contract, entry] = typeof one.from === 'function' ? await one.from() : one.from;
    const request = buildRequest(contract, entry, withCredentialsOnce(contract, entry, one.given));
    requests.set(one, request);
    for (const name of filesOf(request)) files[name] = fileBytes;
  }
});
afterAll(() => server.close());

/** A multipart body's parts, each byte as one character. */
function partsOf({ headers, body }) {
  const [, boundary] = /; boundary=(.+)$/.exec(headers['content-type']);
  const [before, ...parts] = `\r\n${body.toString('latin1')}`.split(`\r\n--${boundary}`);
  expect([before, parts.pop()]).toEqual(['', '--\r\n']);
  return parts.map((part) => part.slice(2));
}

function expectOnWire(received, { expected: { json, text, bytes, parts, ...head }, check }) {
  expect(received).toMatchObject(head);
  const body = received.body.toString();
  if (json !== undefined) expect(stringifyJson(parseJson(body))).toBe(stringifyJson(json));
  if (text !== undefined) expect(body).toBe(text);
  if (bytes !== undefined) expect(received.body.toString('latin1')).toBe(bytes);
  if (parts) expect(partsOf(received)).toEqual(parts.map((lines) => lines.join('\r\n')));
  check?.(received);
}

for (const language of languageIds) {
  if (!canRun(language)) {
    process.stderr.write(`Skipping the ${language} samples: their runtime is not installed.\n`);
    test.skip(`${language} samples`, () => expect(canRun(language)).toBe(true));
    continue;
  }
  describe(language, () => {
    const own = cases.filter(({ except }) => except !== language);
    let received;
    let printed;

    beforeAll(async () => {
      const samples = own.map((one) => {
        const code = languages[language].write(requests.get(one));
        return one.overTls
          ? code.replace('API_BASE_URL', 'UNSET').replace(hostMark, server.tlsUrl)
          : code.replace(hostMark, `${server.url}/unused`);
      });
      const env = { API_BASE_URL: server.url, ...variables, ...(certificate && trustCertificate) };
      server.take();
      printed = await runSamples(language, samples, { env, files: { ...files, ...certificate } });
      received = server.take();
    }, 300_000);

    test('sends one request for each sample', () => expect(received).toHaveLength(own.length));
    test("prints the API's message for a 404", () => expect(printed).toContain('No such lamp'));
    test.each(own)('sends $name', (one) => expectOnWire(received[own.indexOf(one)], one));
  });
}

describe('toFetch', () => {
  const values = () => ({ baseUrl: `${server.url}/`, variables, files });

  test.each(cases.filter((one) => !one.overTls && !one.fetchRefuses))(
    'sends $name',
    async (one) => {
      const request = requests.get(one);
      server.take();
      const answer = await fetch(toFetch(request, values()));
      if (answer.status === 401)
        await fetch(answerDigest(request, values(), answer.headers.get('www-authenticate')));
      expectOnWire(server.take()[0], one);
    },
  );

  test.each(cases.filter((one) => one.fetchRefuses))('explains why it cannot send $name', (one) => {
    expect(() => toFetch(requests.get(one), values())).toThrow(/^A browser cannot send/);
  });
});
