import { languages, type LanguageId } from '../../core/openapi/requests/languages';
import { hostMark, type SampleRequest, type Variable } from '../../core/openapi/requests/request';
import { colour } from '../../core/run/colour';

/** Writes a request into its panel, from where Copy takes it. The panel keeps its host. */
export function showSample(
  panel: HTMLElement,
  request: SampleRequest,
  language: LanguageId,
  carried: Record<string, string>,
): void {
  const { grammar, write } = languages[language];
  let host = panel.querySelector('[data-host]');
  const code = document.createElement('code');
  code.className = `language-${grammar}`;
  for (const [text, className] of colour(write(withFallbacks(request, carried)))) {
    const parent = className ? code.appendChild(document.createElement('span')) : code;
    if (className) parent.className = className;
    const at = host ? text.indexOf(hostMark) : -1;
    if (host && at >= 0) {
      parent.append(text.slice(0, at), host, text.slice(at + 1));
      host = null;
    } else {
      parent.append(text);
    }
  }
  panel.replaceChildren(code);
  Object.assign(panel.dataset, { edited: '', forLanguage: language });
}

/** A simulated token takes the placeholder's place, if no language would have to escape it. */
function withFallbacks(request: SampleRequest, carried: Record<string, string>): SampleRequest {
  const fill = <Part extends string | Variable>(part: Part): Part => {
    const value = typeof part === 'string' ? undefined : carried[part.variable];
    return value && /^[\w.-]+$/.test(value)
      ? ({ ...(part as Variable), fallback: value } as Part)
      : part;
  };
  return {
    ...request,
    headers: request.headers.map(([name, text]) => [name, text.map(fill)]),
    queryKeys: request.queryKeys.map(([name, value]) => [name, fill(value)]),
  };
}
