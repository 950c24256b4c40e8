import type { ReactNode } from 'react';
import { CodeFrame, CodePanel } from '../code/CodeFrame';
import { highlight } from '../code/highlight';
import type { Body, Contract } from '../../../core/openapi/contract/types';
import {
  isJson,
  listExamples,
  preferredMedia,
  type Example,
} from '../../../core/openapi/requests/listExamples';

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
export function responseExamples(
  contract: Contract,
  responses: [string, Body][],
): LabelledExample[] {
  const byValue = new Map<string, LabelledExample>();
  for (const example of responses.flatMap(([status, body]) => examplesOf(contract, body, status))) {
    const key = JSON.stringify(example.value);
    const same = byValue.get(key);
    byValue.set(key, same ? { ...same, label: `${same.label}, ${example.label}` } : example);
  }
  return [...byValue.values()];
}

interface Props {
  name: string;
  title: string;
  examples: LabelledExample[];
}

export function Examples({ name, title, examples }: Props): ReactNode {
  const [first, second] = examples;
  if (!first) return null;
  // Not a <select>: Chrome's autofill inspects those, which forces the layout of every entry.
  const tabs = second && (
    <div className="switch switch-tabs" role="group" aria-label={`${title} example`}>
      {examples.map(({ label }, index) => (
        <button key={index} type="button" data-example="" aria-pressed={index === 0}>
          {label}
        </button>
      ))}
    </div>
  );
  return (
    <CodeFrame
      name={name}
      kind="example"
      title={second ? title : `${title} ${first.label}`.trim()}
      toolbar={tabs}
    >
      {examples.map(({ label, value, isJson: asJson }, index) => {
        const grammar = asJson ? 'json' : 'plaintext';
        const html = highlight(asJson ? JSON.stringify(value, null, 2) : String(value), grammar);
        return (
          <CodePanel
            key={index}
            html={html}
            grammar={grammar}
            label={second && label}
            hidden={index > 0}
          />
        );
      })}
    </CodeFrame>
  );
}
