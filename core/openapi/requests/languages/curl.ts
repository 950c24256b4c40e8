import { baseUrlVariable, type RequestBody, type SampleRequest, type Text } from '../request';

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const isInertInDoubleQuotes = (text: string): boolean => !/["$`\\!]/.test(text);

/** One shell word, in which only our own variables expand. */
function word(text: Text): string {
  if (text.every((part) => typeof part === 'string')) return quote(text.join(''));
  const inner = text.map((part) => {
    if (typeof part !== 'string') return `\${${part.variable}:-${part.fallback}}`;
    return isInertInDoubleQuotes(part) ? part : `"${quote(part)}"`;
  });
  return `"${inner.join('')}"`;
}

function bodyOptions(body: RequestBody): string[] {
  if ('json' in body)
    return [`-d ${quote(JSON.stringify(body.json, null, 2).replaceAll('\n', '\n  '))}`];
  // -d and -F would read a file for a value that begins with @.
  return (
    body.form?.map(([name, value]) => `--form-string ${quote(`${name}=${value}`)}`) ?? [
      `--data-raw ${quote(body.text)}`,
    ]
  );
}

export function curl({ method, target, headers, body }: SampleRequest): string {
  const verb = method === 'HEAD' ? ' --head' : method === 'GET' && !body ? '' : ` -X ${method}`;
  const isForm = body && 'form' in body && body.form;
  return [
    `curl${verb} ${word([baseUrlVariable, ...target])}`,
    ...headers
      .filter(([name]) => !(isForm && name === 'Content-Type'))
      .map(([name, value]) => `-H ${word([`${name}: `, ...value])}`),
    ...(body ? bodyOptions(body) : []),
  ].join(' \\\n  ');
}
