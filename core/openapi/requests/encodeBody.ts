import { isObject } from '../schema/sampleOf';
import { asText, queryPairs } from './encodeParameter';
import { isJson } from './listExamples';
import type { RequestBody } from './request';

const boundary = 'sample-boundary';

export function encodeBody(
  mediaType: string,
  value: unknown,
): { contentType: string; body: RequestBody } {
  if (isJson(mediaType)) {
    return {
      contentType: mediaType.includes('*') ? 'application/json' : mediaType,
      body: { json: value },
    };
  }
  const fields = isObject(value) ? Object.entries(value) : undefined;
  if (fields && mediaType.startsWith('application/x-www-form-urlencoded')) {
    const pairs = fields.flatMap(([name, item]) => queryPairs({ name, style: 'deepObject' }, item));
    return { contentType: mediaType, body: { text: pairs.join('&') } };
  }
  if (fields && mediaType.startsWith('multipart/')) {
    const form = fields.map(([name, item]): [string, string] => [
      name.replace(/["=\r\n]/g, encodeURIComponent),
      asText(item),
    ]);
    const parts = form.map(
      ([name, text]) =>
        `--${boundary}\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${text}\r\n`,
    );
    return {
      contentType: `${mediaType}; boundary=${boundary}`,
      body: { text: `${parts.join('')}--${boundary}--\r\n`, form },
    };
  }
  return { contentType: mediaType, body: { text: asText(value) } };
}
