import { say } from '../../texts/say';
import { describeRunnable } from '../../run/describeRunnable';
import type { Entry } from '../contract/listEntries';
import type { CodeSample, Contract } from '../contract/types';
import { buildRequest, type RequestValues } from '../requests/buildRequest';
import { languages, type LanguageId } from '../requests/languages';
import { listExamples } from '../requests/listExamples';
import { hostMark } from '../requests/request';
import { areUsualServers, defaultServer, listServers } from '../requests/servers';
import { withCredentialsOnce } from '../requests/withCredentialsOnce';
import { captionOf, exampleFrame, examplesOf, mediaOf, responseExamples } from './describeExamples';
import type { SampleFrame, SamplePanel } from './model';
import type { LinkResolver } from './prose';

/** An operation's request and response, or an event's payload. */
export function describeSamples(
  contract: Contract,
  entry: Entry,
  links: LinkResolver,
  language: LanguageId,
): SampleFrame[] {
  const authored = entry.codeSamples.map(authoredPanel);
  const frames = (): SampleFrame[] => {
    if (entry.kind === 'event') {
      const payloads = examplesOf(contract, entry.body, links);
      return [
        exampleFrame(entry.name, say('Payload'), payloads),
        exampleFrame(entry.name, say('Sample'), authored),
      ];
    }
    const ours = requestPanels(contract, entry, links, language);
    const request = requestFrame(contract, entry, [...ours, ...authored]);
    const responses = responseExamples(contract, entry, links);
    return [request, exampleFrame(request.name, say('Response'), responses)];
  };
  return frames().filter(({ panels }) => panels.length > 0);
}

export function requestPanel(
  contract: Contract,
  entry: Entry,
  given: RequestValues,
  language: LanguageId,
): SamplePanel {
  const values = withCredentialsOnce(contract, entry, given);
  const { grammar, write } = languages[language];
  const request = buildRequest(contract, entry, values);
  const runnable = describeRunnable(contract, entry, values);
  return { request, runnable, language, grammar, code: write(request) };
}

export function requestFrame(contract: Contract, entry: Entry, panels: SamplePanel[]): SampleFrame {
  const servers = panels[0]?.request?.servers ?? listServers(entry);
  return {
    name: entry.operationId ?? entry.anchor,
    title: `${entry.httpMethod} ${entry.name}`,
    servers,
    hasOwnServers: !areUsualServers(contract, listServers(entry)),
    panels:
      panels.length > 1
        ? panels.map((one) => ({ ...one, label: one.label || say('Request') }))
        : panels,
  };
}

/** A request for each named example of the body, in each of its media types. */
function requestPanels(
  contract: Contract,
  entry: Entry,
  links: LinkResolver,
  language: LanguageId,
): SamplePanel[] {
  const types = mediaOf(entry.body);
  if (types.length === 0) return [requestPanel(contract, entry, {}, language)];
  return types.flatMap(([mediaType, media]) => {
    const examples = listExamples(contract, media, 'request');
    return (examples.length > 0 ? examples : [{ value: undefined }]).map((example, _, all) => {
      const { title, note } = captionOf(example, links, all);
      const values = { mediaType, example: example.name };
      const isTitle = all.length === 1 && title === entry.summary;
      const label = [!isTitle && title, types.length > 1 && mediaType].filter(Boolean).join(' ');
      return {
        ...requestPanel(contract, entry, values, language),
        label: label || undefined,
        note,
      };
    });
  });
}

/** Where Prism has another name for a language than the one that contracts give it. */
const grammars = new Map(
  Object.entries({
    'c#': 'csharp',
    'c++': 'cpp',
    'f#': 'fsharp',
    curl: 'bash',
    shell: 'bash',
    golang: 'go',
    node: 'javascript',
    nodejs: 'javascript',
    'node.js': 'javascript',
    'objective-c': 'objectivec',
  }),
);

function authoredPanel({ lang, label, source }: CodeSample): SamplePanel & { label: string } {
  const name = lang.trim().toLowerCase();
  return {
    grammar: grammars.get(name) ?? (name.replace(/[^\w-]/g, '') || 'text'),
    code: source.replace(/\r\n?/g, '\n').replace(/^\n+|\s+$/g, ''),
    label: label || lang,
  };
}

/** A panel's code as text, with the default host. */
export function plainCode({ servers }: SampleFrame, code: string): string {
  return servers ? code.replace(hostMark, () => defaultServer(servers).address) : code;
}
