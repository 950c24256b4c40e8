import Translate from '@docusaurus/Translate';
import type { MouseEvent, ReactNode } from 'react';
import { isObject, stringifyJson } from '../../../core/openapi/contract/json';
import { jsonIn } from '../../../core/run/draft';
import { idFor } from '../../../core/run/madeIds';
import { edit } from '../edits';
import { contractKey, type Sample } from '../frames';
import { useVisit } from '../visit';

/** Adds to the body, which is typed as `text`, a field that the sample leaves out. */
export function OtherFields({ sample, text }: { sample: Sample; text: string }): ReactNode {
  const { body, ids } = sample.runnable;
  const made = useVisit().made[contractKey(sample)] ?? {};
  const fields = jsonIn(text);
  if (!body?.others) return null;

  function add(
    { currentTarget }: MouseEvent<HTMLButtonElement>,
    name: string,
    example: unknown,
  ): void {
    const resource = ids?.find((id) => id.in === 'body' && id.name === `/${name}`)?.resource ?? '';
    const value = idFor(example, made[resource]?.[resource]) ?? example;
    edit(sample, { body: stringifyJson({ ...(fields as object), [name]: value }, 2) });
    const field = currentTarget.form?.querySelector('textarea');
    field?.focus();
    requestAnimationFrame(() => field?.scrollTo(0, field.scrollHeight));
  }
  return (
    <details className="fold">
      <summary>
        <Translate>More fields</Translate>
      </summary>
      <div className="run-actions run-others">
        {body.others.map(([name, example]) => (
          <button
            key={name}
            type="button"
            className="action"
            disabled={!isObject(fields) || Object.hasOwn(fields, name)}
            onClick={(event) => add(event, name, example)}
          >
            + {name}
          </button>
        ))}
      </div>
    </details>
  );
}
