import {
  baseUrlVariable,
  type RequestBody,
  type SampleRequest,
  type Text,
  type Variable,
} from '../request';
import { indent, sum } from './literals';

/** Kotlin has no \f escape, and reads $ as the start of a template. */
const literal = (text: string): string =>
  JSON.stringify(text).replace(
    /\\.|\$/g,
    (found) => ({ '\\f': '\\u000c', $: '\\$' })[found] ?? found,
  );
const variable = ({ variable: name, fallback }: Variable): string =>
  `System.getenv("${name}") ?: "${fallback}"`;
const expression = (text: Text): string =>
  sum(text, literal, (part) => (text.length > 1 ? `(${variable(part)})` : variable(part)));

function bodyLiteral(body: RequestBody): string {
  if (!('json' in body)) return literal(body.text);
  return `"""${indent(JSON.stringify(body.json, null, 2), '    ').replaceAll('$', () => "${'$'}")}"""`;
}

export function kotlin({ method, target, headers, body }: SampleRequest): string {
  return [
    'import java.net.URI',
    'import java.net.http.*',
    '',
    'fun main() {',
    `    val baseUrl = ${variable(baseUrlVariable)}`,
    ...(body ? [`    val body = ${bodyLiteral(body)}`] : []),
    `    val request = HttpRequest.newBuilder(URI(baseUrl + ${expression(target)}))`,
    ...headers.map(([name, value]) => `        .header(${literal(name)}, ${expression(value)})`),
    `        .method("${method}", HttpRequest.BodyPublishers.${body ? 'ofString(body)' : 'noBody()'})`,
    '        .build()',
    '    val client = HttpClient.newHttpClient()',
    '    println(client.send(request, HttpResponse.BodyHandlers.ofString()).body())',
    '}',
  ].join('\n');
}
