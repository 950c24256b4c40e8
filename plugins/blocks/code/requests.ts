import { createContext } from 'react';
import { languages, type LanguageId } from '../../../core/openapi/requests/languages';
import type { SampleRequest } from '../../../core/openapi/requests/request';
import { withHost } from '../../../core/openapi/requests/sampleHtml';
import type { ServerName } from '../../../core/preferences/sampleChoices';
import type { Runnable } from '../../../core/run/runnable';
import { highlight } from './highlight';

/** What a block's samples leave behind as they render. */
export interface RenderedSamples {
  /** In the order of the page. */
  requests: SampleRequest[];
  runnables: Runnable[];
  /** The sets of servers that the page's bar chooses from. */
  servers: ServerName[][];
}

export const SamplesContext = createContext<RenderedSamples | undefined>(undefined);

/** What a request's panel holds when the reader has chosen this language. */
export function translate(request: SampleRequest, language: LanguageId): string {
  const { grammar, write } = languages[language];
  const html = withHost(highlight(write(request), grammar), request.servers);
  return `<code class="language-${grammar}">${html}</code>`;
}
