import { stringifyJson } from '../../contract/json';
import {
  baseUrlVariable,
  certificateVariables,
  fullTarget,
  loginText,
  passwordVariable,
  usernameVariable,
  type RequestBody,
  type SampleRequest,
  type Text,
  type Variable,
} from '../request';
import { chunkedBody, jvmImports, noBody, stringBody, type JvmBody } from './jvm';
import { indent, quoted, sum, unicodeEscape, when } from './literals';

/** Before Java 18, the compiler reads a file in the system's own encoding. */
const ascii = (code: string): string => code.replace(/[^\n -~]/g, unicodeEscape);
const literal = (text: string): string => ascii(quoted(text));
const variable = ({ variable: name, fallback }: Variable): string =>
  `System.getenv().getOrDefault("${name}", "${fallback}")`;
const expression = (text: Text): string =>
  sum(text, literal, (part) =>
    part.isInUrl ? `URLEncoder.encode(${variable(part)}, "UTF-8")` : variable(part),
  );

function bodyOf(body: RequestBody): JvmBody {
  if (!('json' in body) || body.keys) return chunkedBody(body, expression);
  const json = stringifyJson(body.json, 2);
  if (!json.includes('\n')) return stringBody(literal(json));
  // In a text block, \" is one quote, so the JSON's own backslashes are doubled.
  return stringBody(indent(`"""\n${ascii(json.replaceAll('\\', '\\\\'))}"""`, '    '));
}

const clientWithCertificate = [
  `var storePassword = ${variable(certificateVariables.storePassword)}.toCharArray();`,
  `var storeFile = new File(${variable(certificateVariables.store)});`,
  'var keys = KeyManagerFactory.getInstance("PKIX");',
  'keys.init(KeyStore.getInstance(storeFile, storePassword), storePassword);',
  'var context = SSLContext.getInstance("TLS");',
  'context.init(keys.getKeyManagers(), null, null);',
  'var client = HttpClient.newBuilder().sslContext(context).build();',
];

const digestExchange = [
  'if (response.statusCode() == 401) {',
  '    var challenge = response.headers().firstValue("WWW-Authenticate").orElseThrow();',
  '    var signed = HttpRequest.newBuilder(request, (name, value) -> true)',
  '        .header("Authorization", answerDigest(request, challenge));',
  '    response = client.send(signed.build(), HttpResponse.BodyHandlers.ofString());',
  '}',
];

const digestMethods = [
  '',
  'static String answerDigest(HttpRequest request, String challenge) throws Exception {',
  '    var fields = new HashMap<String, String>();',
  '    Pattern.compile("(\\\\w+)=(\\"[^\\"]*\\"|[^, ]*)").matcher(challenge).results()',
  '        .forEach(field -> fields.putIfAbsent(field.group(1), field.group(2).replace("\\"", "")));',
  '    String realm = fields.get("realm"), nonce = fields.get("nonce"), opaque = fields.get("opaque");',
  '    var algorithm = fields.getOrDefault("algorithm", "MD5");',
  `    var username = ${variable(usernameVariable)};`,
  `    var secret = hash(algorithm, username, realm, ${variable(passwordVariable)});`,
  '    var query = request.uri().getRawQuery();',
  '    var uri = request.uri().getRawPath() + (query == null ? "" : "?" + query);',
  '    var cnonce = UUID.randomUUID().toString();',
  '    var action = hash(algorithm, request.method(), uri);',
  '    var proof = hash(algorithm, secret, nonce, "00000001", cnonce, "auth", action);',
  '    return "Digest username=\\"%s\\", realm=\\"%s\\", nonce=\\"%s\\", ".formatted(username, realm, nonce)',
  '        + "uri=\\"%s\\", algorithm=%s, qop=auth, nc=00000001, ".formatted(uri, algorithm)',
  '        + "cnonce=\\"%s\\", response=\\"%s\\"".formatted(cnonce, proof)',
  '        + (opaque == null ? "" : ", opaque=\\"" + opaque + "\\"");',
  '}',
  '',
  'static String hash(String algorithm, String... parts) throws Exception {',
  '    var bytes = String.join(":", parts).getBytes("UTF-8");',
  '    return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(bytes));',
  '}',
];

export function java(request: SampleRequest): string {
  const { method, headers, login, needsCertificate } = request;
  const body = request.body && bodyOf(request.body);
  const statements = [
    `var baseUrl = ${variable(baseUrlVariable)};`,
    ...when(login === 'basic', `var login = ${expression(loginText)};`),
    ...when(body, `var body = ${body?.value};`),
    `var request = HttpRequest.newBuilder(URI.create(baseUrl + ${expression(fullTarget(request))}))`,
    ...headers.map(([name, value]) => `    .header(${literal(name)}, ${expression(value)})`),
    ...when(
      login === 'basic',
      '    .header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes("UTF-8")))',
    ),
    `    .method(${literal(method)}, ${body?.publisher ?? noBody})`,
    '    .build();',
    ...(needsCertificate ? clientWithCertificate : ['var client = HttpClient.newHttpClient();']),
    'var response = client.send(request, HttpResponse.BodyHandlers.ofString());',
    ...when(login === 'digest', ...digestExchange),
    'System.out.println(response.body());',
  ];
  const members = [
    'public static void main(String[] args) throws Exception {',
    `    ${indent(statements.join('\n'), '    ')}`,
    '}',
    ...when(login === 'digest', ...digestMethods),
  ];
  const imports = jvmImports(request, when(login === 'digest', 'java.util.regex.Pattern'));
  return [
    ...imports.map((name) => `import ${name};`),
    '',
    'public class Main {',
    members.join('\n').replace(/(^|\n)(?=[^\n])/g, '$1    '),
    '}',
  ].join('\n');
}
