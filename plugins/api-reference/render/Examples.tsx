import type { ReactNode } from 'react';
import { CodeFrame, CodePanel } from '../../blocks/code/CodeFrame';
import { highlight } from '../../blocks/code/highlight';
import type { Body, Contract } from '../contract/types';
import { isJson, listExamples, preferredMedia, type Example } from '../samples/listExamples';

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

interface Props {
  name: string;
  title: string;
  examples: LabelledExample[];
}

export function Examples({ name, title, examples }: Props): ReactNode {
  const [first, second] = examples;
  if (!first) return null;
  const picker = second && (
    <select
      className="needs-script"
      aria-label={`${title} example`}
      autoComplete="off"
      data-chrome=""
    >
      {examples.map(({ label }, index) => (
        <option key={index}>{label}</option>
      ))}
    </select>
  );
  return (
    <CodeFrame
      name={name}
      kind="example"
      title={second ? title : `${title} ${first.label}`.trim()}
      picker={picker}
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
