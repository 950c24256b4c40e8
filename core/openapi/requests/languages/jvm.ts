import { stringifyJson } from '../../contract/json';
import {
  encodesKey,
  filesOf,
  withKeys,
  type Chunk,
  type RequestBody,
  type SampleRequest,
  type Text,
} from '../request';
import { linesOf, when } from './literals';

/** The classes that a Java or Kotlin sample imports, apart from those of one language alone. */
export function jvmImports(request: SampleRequest, more: string[] = []): string[] {
  const { login, needsCertificate } = request;
  return [
    'java.net.URI',
    'java.net.http.*',
    ...when(encodesKey(request), 'java.net.URLEncoder'),
    ...when(filesOf(request).length, 'java.nio.file.Path'),
    ...when(login === 'basic', 'java.util.Base64'),
    ...when(login === 'digest', 'java.security.MessageDigest', 'java.util.*'),
    ...when(needsCertificate, 'java.io.File', 'java.security.KeyStore', 'javax.net.ssl.*'),
    ...more,
  ].sort();
}

/** The value of a sample's `body`, and the expression that publishes it. */
export interface JvmBody {
  value: string;
  publisher: string;
}

export const stringBody = (value: string): JvmBody => ({
  value,
  publisher: 'HttpRequest.BodyPublishers.ofString(body)',
});

export const noBody = 'HttpRequest.BodyPublishers.noBody()';

export function chunkedBody(body: RequestBody, expression: (text: Text) => string): JvmBody {
  const chunks = 'json' in body ? [stringifyJson(body.json, 2)] : body.chunks;
  const column = (text: string, by: string): string =>
    linesOf(text)
      .map((line) => expression(withKeys(line, body)))
      .join(` +\n${by}`);
  const publisherOf = (chunk: Chunk): string =>
    typeof chunk === 'string'
      ? `HttpRequest.BodyPublishers.ofString(${column(chunk, '        ')})`
      : `HttpRequest.BodyPublishers.ofFile(Path.of("${chunk.file}"))`;

  const [only = '', second] = chunks;
  if (!second && typeof only === 'string') return stringBody(column(only, '    '));
  const all = `HttpRequest.BodyPublishers.concat(\n    ${chunks.map(publisherOf).join(',\n    ')}\n)`;
  return { value: second ? all : publisherOf(only), publisher: 'body' };
}
