import { headerText, token } from './escapes';
import { mergeStrings, type SampleRequest, type Text } from './request';

type Header = [name: string, value: Text];

/** The specification ignores parameters of the first three names, and a client sets the rest. */
const notParameters =
  /^(accept|content-type|authorization|host|content-length|transfer-encoding|connection|upgrade|expect)$/i;

export const isHeaderParameter = (name: string): boolean => !notParameters.test(name);

/** Each header once: the first of a name counts, except that all cookies share one header. */
export function buildHeaders(headers: Header[]): SampleRequest['headers'] {
  const byName = new Map<string, Header>();
  for (const [name, value] of headers) {
    const key = name.toLowerCase();
    const earlier = byName.get(key);
    if (!earlier) byName.set(key, [name, value]);
    else if (key === 'cookie') byName.set(key, [earlier[0], [...earlier[1], '; ', ...value]]);
  }
  return [...byName.values()].map(([name, value]) => [token(name), sendable(value)]);
}

function sendable(value: Text): Text {
  return mergeStrings(value).map((part, index, all) => {
    if (typeof part !== 'string') return part;
    const text = index === 0 ? headerText(part).trimStart() : headerText(part);
    return index === all.length - 1 ? text.trimEnd() : text;
  });
}
