import { languages, type LanguageId } from '../openapi/requests/languages';
import { hostMark, type SampleRequest, type Variable } from '../openapi/requests/request';
import { colour } from './colour';

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The HTML of a request's panel, with an empty element where its host goes. */
export function writeSample(request: SampleRequest, language: LanguageId): string {
  const { grammar, write } = languages[language];
  const pieces = colour(write(request)).map(([text, className]) =>
    className ? `<span class="${className}">${escape(text)}</span>` : escape(text),
  );
  const html = pieces.join('').replace(hostMark, '<span data-host></span>');
  return `<code class="language-${grammar}">${html}</code>`;
}

/** No language has to escape such a value. */
export const isPlain = (value: string): boolean => /^[\w.@+:-]+$/.test(value);

/** A simulated token takes the placeholder's place. */
export function withFallbacks(
  request: SampleRequest,
  carried: Record<string, string>,
): SampleRequest {
  const fill = <Part extends string | Variable>(part: Part): Part => {
    const value = typeof part === 'string' ? undefined : carried[part.variable];
    return value && isPlain(value) ? ({ ...(part as Variable), fallback: value } as Part) : part;
  };
  return {
    ...request,
    headers: request.headers.map(([name, text]) => [name, text.map(fill)]),
    queryKeys: request.queryKeys.map(([name, value]) => [name, fill(value)]),
  };
}

/** The HTML of an author's sample, with the reader's value wherever an example stands as a word. */
export function withOwnValues(html: string, values: Map<string, string>): string {
  return html.replace(/<[^>]*>|&\w+;|\w(?:[\w.@+-]*\w)?/g, (word) => values.get(word) ?? word);
}
