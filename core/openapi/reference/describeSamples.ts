import { preferences, valuesOf } from '../../preferences/preferences';
import type { Entry } from '../contract/listEntries';
import type { Body, Contract } from '../contract/types';
import { languages } from '../requests/languages';
import { isJson, listExamples, preferredMedia, type Example } from '../requests/listExamples';
import { hostMark, type SampleRequest } from '../requests/request';
import type { SampleFrame } from './model';

export interface LabelledExample extends Example {
  label: string;
  isJson: boolean;
}

/** A body's examples, each labelled with `prefix` and its own name. */
export function examplesOf(
  contract: Contract,
  body: Body | undefined,
  prefix = '',
): LabelledExample[] {
  const [type, media] = preferredMedia(body) ?? [];
  if (!type || !media) return [];
  return listExamples(contract, media, 'response').map((example) => ({
    ...example,
    label: [prefix, example.name].filter(Boolean).join(' '),
    isJson: isJson(type) || typeof example.value !== 'string',
  }));
}

/** All of an operation's example responses. Statuses that share an example share a tab. */
export function responseExamples(contract: Contract, { responses }: Entry): LabelledExample[] {
  const byValue = new Map<string, LabelledExample>();
  for (const example of responses.flatMap(([status, body]) => examplesOf(contract, body, status))) {
    const key = JSON.stringify(example.value);
    const same = byValue.get(key);
    byValue.set(key, same ? { ...same, label: `${same.label}, ${example.label}` } : example);
  }
  return [...byValue.values()];
}

/** A lone example has no tab, so its label joins the title. */
export function exampleFrame(
  name: string,
  title: string,
  examples: LabelledExample[],
): SampleFrame {
  const lone = examples.length === 1 ? examples[0] : undefined;
  return {
    name,
    title: `${title} ${lone?.label ?? ''}`.trim(),
    panels: examples.map(({ label, value, isJson: asJson }) => ({
      grammar: asJson ? 'json' : 'plaintext',
      code: asJson ? JSON.stringify(value, null, 2) : String(value),
      label: lone ? undefined : label,
    })),
  };
}

export function requestFrame(entry: Entry, request: SampleRequest): SampleFrame {
  return {
    name: entry.operationId ?? entry.anchor,
    title: `${request.method} ${entry.name}`,
    hosts: request.hosts,
    panels: valuesOf('language').map((language) => ({
      language,
      label: preferences.language[language],
      grammar: languages[language].grammar,
      code: languages[language].write(request),
    })),
  };
}

/** A panel's code as text, with the default host. */
export function plainCode({ hosts }: SampleFrame, code: string): string {
  return hosts ? code.replace(hostMark, () => hosts.sandbox) : code;
}
