import { md5 } from '@noble/hashes/legacy';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, randomBytes } from '@noble/hashes/utils';
import { passwordVariable, usernameVariable, type SampleRequest } from './request';
import { fill, toFetch, type FetchValues } from './toFetch';

/** The request again, with its answer to the Digest challenge of a WWW-Authenticate header. */
export function answerDigest(
  sample: SampleRequest,
  values: FetchValues,
  challenge: string,
): Request {
  const request = toFetch(sample, values);
  const field = (name: string): string =>
    new RegExp(`\\b${name}=("[^"]*"|[^, ]*)`).exec(challenge)?.[1]?.replaceAll('"', '') ?? '';
  const algorithm = field('algorithm') || 'MD5';
  const hash = (...parts: string[]): string =>
    bytesToHex((algorithm === 'SHA-256' ? sha256 : md5)(parts.join(':')));

  const { pathname, search } = new URL(request.url);
  const uri = pathname + search;
  const username = fill([usernameVariable], values);
  const cnonce = bytesToHex(randomBytes(16));
  const secret = hash(username, field('realm'), fill([passwordVariable], values));
  const proof = hash(secret, field('nonce'), '00000001', cnonce, 'auth', hash(request.method, uri));
  const fields = [
    `username="${username}", realm="${field('realm')}", nonce="${field('nonce')}", uri="${uri}"`,
    `algorithm=${algorithm}, qop=auth, nc=00000001, cnonce="${cnonce}", response="${proof}"`,
    ...(field('opaque') ? [`opaque="${field('opaque')}"`] : []),
  ];
  request.headers.set('Authorization', `Digest ${fields.join(', ')}`);
  return request;
}
