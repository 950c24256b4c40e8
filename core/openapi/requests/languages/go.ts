import { stringifyJson } from '../../contract/json';
import {
  baseUrlVariable,
  certificateVariables,
  encodesKey,
  fullTarget,
  passwordVariable,
  usernameVariable,
  withKeys,
  type RequestBody,
  type SampleRequest,
  type Text,
  type Variable,
} from '../request';
import { indent, linesOf, nested, quoted, sum, unicodeEscape, when } from './literals';

/** Go refuses a byte order mark anywhere in a file. */
const byteOrderMark = '\uFEFF';
const literal = (text: string): string => quoted(text).replaceAll(byteOrderMark, unicodeEscape);
const variable = ({ variable: name, fallback }: Variable): string =>
  `env("${name}", "${fallback}")`;
const expression = (text: Text): string =>
  sum(text, literal, (part) =>
    part.isInUrl ? `url.QueryEscape(${variable(part)})` : variable(part),
  );

function payloadOf(body: RequestBody): string {
  const json = 'json' in body ? stringifyJson(body.json, 2) : '';
  if (json && !body.keys && !json.includes('`') && !json.includes(byteOrderMark))
    return `\`${indent(json, '\t')}\``;
  return ('json' in body ? [json] : body.chunks)
    .flatMap((chunk) =>
      typeof chunk === 'string'
        ? linesOf(chunk).map((line) => expression(withKeys(line, body)))
        : `string(must(os.ReadFile("${chunk.file}")))`,
    )
    .join(' +\n\t\t');
}

function importsOf(request: SampleRequest): string[] {
  const { body, login, needsCertificate } = request;
  const names = [
    ...['fmt', 'io', 'net/http', 'os'],
    ...when(body || login === 'digest', 'strings'),
    ...when(encodesKey(request), 'net/url'),
    ...when(needsCertificate, 'crypto/tls'),
    ...when(login === 'digest', 'crypto/md5', 'crypto/rand', 'crypto/sha256', 'regexp'),
  ];
  return ['import (', ...nested(names.sort().map(quoted), '\t'), ')'];
}

const clientWithCertificate = [
  `certFile := ${variable(certificateVariables.certificate)}`,
  `keyFile := ${variable(certificateVariables.key)}`,
  'config := &tls.Config{Certificates: []tls.Certificate{must(tls.LoadX509KeyPair(certFile, keyFile))}}',
  'client := &http.Client{Transport: &http.Transport{TLSClientConfig: config}}',
];

const digestFunction = [
  '',
  'func answerDigest(request *http.Request, challenge string) string {',
  '\tfield := func(name string) string {',
  '\t\tfound := regexp.MustCompile(`\\b` + name + `=("[^"]*"|[^, ]*)`).FindString(challenge)',
  '\t\treturn strings.Trim(strings.TrimPrefix(found, name+"="), `"`)',
  '\t}',
  '\trealm, nonce, algorithm := field("realm"), field("nonce"), field("algorithm")',
  '\tif algorithm == "" {',
  '\t\talgorithm = "MD5"',
  '\t}',
  '\thash := func(parts ...string) string {',
  '\t\tdata := []byte(strings.Join(parts, ":"))',
  '\t\tif algorithm == "SHA-256" {',
  '\t\t\treturn fmt.Sprintf("%x", sha256.Sum256(data))',
  '\t\t}',
  '\t\treturn fmt.Sprintf("%x", md5.Sum(data))',
  '\t}',
  `\tusername := ${variable(usernameVariable)}`,
  `\tsecret := hash(username, realm, ${variable(passwordVariable)})`,
  '\trandom := make([]byte, 16)',
  '\tmust(rand.Read(random))',
  '\turi, cnonce := request.URL.RequestURI(), fmt.Sprintf("%x", random)',
  '\tproof := hash(secret, nonce, "00000001", cnonce, "auth", hash(request.Method, uri))',
  '\tanswer := fmt.Sprintf("Digest username=%q, realm=%q, nonce=%q, uri=%q, ", username, realm, nonce, uri) +',
  '\t\tfmt.Sprintf("algorithm=%s, qop=auth, nc=00000001, cnonce=%q, response=%q", algorithm, cnonce, proof)',
  '\tif opaque := field("opaque"); opaque != "" {',
  '\t\tanswer += fmt.Sprintf(", opaque=%q", opaque)',
  '\t}',
  '\treturn answer',
  '}',
];

const helpers = [
  'func env(name, fallback string) string {',
  '\tif value := os.Getenv(name); value != "" {',
  '\t\treturn value',
  '\t}',
  '\treturn fallback',
  '}',
  '',
  'func must[T any](value T, err error) T {',
  '\tif err != nil {',
  '\t\tpanic(err)',
  '\t}',
  '\treturn value',
  '}',
];

export function go(request: SampleRequest): string {
  const { method, headers, body, login, needsCertificate } = request;
  const send = `must(${needsCertificate ? 'client' : 'http.DefaultClient'}.Do(request))`;
  const reader = body ? 'strings.NewReader(body)' : 'nil';
  const statements = [
    `baseURL := ${variable(baseUrlVariable)}`,
    `address := baseURL + ${expression(fullTarget(request))}`,
    ...(body ? [`body := ${payloadOf(body)}`] : []),
    `request := must(http.NewRequest(${literal(method)}, address, ${reader}))`,
    ...headers.map(([name, value]) => `request.Header.Set(${literal(name)}, ${expression(value)})`),
    ...when(
      login === 'basic',
      `request.SetBasicAuth(${variable(usernameVariable)}, ${variable(passwordVariable)})`,
    ),
    ...when(needsCertificate, ...clientWithCertificate),
    `response := ${send}`,
    ...when(
      login === 'digest',
      'if response.StatusCode == http.StatusUnauthorized {',
      '\tresponse.Body.Close()',
      '\trequest.Header.Set("Authorization", answerDigest(request, response.Header.Get("WWW-Authenticate")))',
      ...when(body, '\trequest.Body = must(request.GetBody())'),
      `\tresponse = ${send}`,
      '}',
    ),
    'defer response.Body.Close()',
    'fmt.Println(string(must(io.ReadAll(response.Body))))',
  ];
  return [
    'package main',
    '',
    ...importsOf(request),
    '',
    'func main() {',
    ...nested(statements, '\t'),
    '}',
    ...when(login === 'digest', ...digestFunction),
    '',
    ...helpers,
  ].join('\n');
}
