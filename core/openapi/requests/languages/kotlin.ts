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
import { indent, quoted, sum, when } from './literals';

/** Kotlin has no \f escape, and reads $ as the start of a template. */
const literal = (text: string): string =>
  quoted(text).replace(/\\.|\$/g, (found) => ({ '\\f': '\\u000c', $: '\\$' })[found] ?? found);
const variable = ({ variable: name, fallback }: Variable): string =>
  `System.getenv("${name}") ?: "${fallback}"`;
const expression = (text: Text): string =>
  sum(text, literal, (part) => {
    if (part.isInUrl) return `URLEncoder.encode(${variable(part)}, "UTF-8")`;
    return text.length > 1 ? `(${variable(part)})` : variable(part);
  });

function bodyOf(body: RequestBody): JvmBody {
  if (!('json' in body) || body.keys) return chunkedBody(body, expression);
  const json = stringifyJson(body.json, 2);
  const raw = `"""${json.replaceAll('$', () => "${'$'}")}"""`;
  return stringBody(typeof body.json === 'string' ? literal(json) : raw);
}

const clientWithCertificate = [
  `val storePassword = (${variable(certificateVariables.storePassword)}).toCharArray()`,
  `val store = KeyStore.getInstance(File(${variable(certificateVariables.store)}), storePassword)`,
  'val keys = KeyManagerFactory.getInstance("PKIX").apply { init(store, storePassword) }',
  'val context = SSLContext.getInstance("TLS").apply { init(keys.keyManagers, null, null) }',
  'val client = HttpClient.newBuilder().sslContext(context).build()',
];

const digestExchange = [
  'var response = client.send(request, HttpResponse.BodyHandlers.ofString())',
  'if (response.statusCode() == 401) {',
  '    val challenge = response.headers().firstValue("WWW-Authenticate").get()',
  '    fun field(name: String) =',
  '        Regex("""\\b$name=("[^"]*"|[^, ]*)""").find(challenge)?.groupValues?.get(1)?.trim(\'"\')',
  '    val (realm, nonce, opaque) = listOf("realm", "nonce", "opaque").map { field(it) }',
  '    val algorithm = field("algorithm") ?: "MD5"',
  '    fun hash(text: String) =',
  '        HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(text.toByteArray()))',
  `    val username = ${variable(usernameVariable)}`,
  `    val password = ${variable(passwordVariable)}`,
  '    val uri = listOfNotNull(request.uri().rawPath, request.uri().rawQuery).joinToString("?")',
  '    val cnonce = UUID.randomUUID()',
  '    val secret = hash("$username:$realm:$password")',
  '    val proof = hash("$secret:$nonce:00000001:$cnonce:auth:" + hash("${request.method()}:$uri"))',
  '    val authorization = """Digest username="$username", realm="$realm", nonce="$nonce", """ +',
  '        """uri="$uri", algorithm=$algorithm, qop=auth, nc=00000001, cnonce="$cnonce", """ +',
  '        "response=\\"$proof\\"" + (if (opaque == null) "" else ", opaque=\\"$opaque\\"")',
  '    val signed = HttpRequest.newBuilder(request) { _, _ -> true }.header("Authorization", authorization)',
  '    response = client.send(signed.build(), HttpResponse.BodyHandlers.ofString())',
  '}',
  'println(response.body())',
];

export function kotlin(request: SampleRequest): string {
  const { method, headers, login, needsCertificate } = request;
  const body = request.body && bodyOf(request.body);
  const statements = [
    `val baseUrl = ${variable(baseUrlVariable)}`,
    ...when(login === 'basic', `val login = ${expression(loginText)}`),
    ...when(body, `val body = ${body?.value}`),
    `val request = HttpRequest.newBuilder(URI(baseUrl + ${expression(fullTarget(request))}))`,
    ...headers.map(([name, value]) => `    .header(${literal(name)}, ${expression(value)})`),
    ...when(
      login === 'basic',
      '    .header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.toByteArray()))',
    ),
    `    .method(${literal(method)}, ${body?.publisher ?? noBody})`,
    '    .build()',
    ...(needsCertificate ? clientWithCertificate : ['val client = HttpClient.newHttpClient()']),
    ...(login === 'digest'
      ? digestExchange
      : ['println(client.send(request, HttpResponse.BodyHandlers.ofString()).body())']),
  ];
  return [
    ...jvmImports(request).map((name) => `import ${name}`),
    '',
    'fun main() {',
    `    ${indent(statements.join('\n'), '    ')}`,
    '}',
  ].join('\n');
}
