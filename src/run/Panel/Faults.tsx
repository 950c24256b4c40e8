import Translate, { translate } from '@docusaurus/Translate';
import type { FormEvent, ReactNode } from 'react';
import { titleOf } from '../frames';
import { control } from '../simulators';
import type { Attempt } from './Clock';

const faults = [
  { label: translate({ message: 'Fail with 503' }), fault: { status: 503 } },
  { label: translate({ message: 'Fail with 500' }), fault: { status: 500 } },
  { label: translate({ message: 'Fail with 429' }), fault: { status: 429 } },
  { label: translate({ message: 'Take 5 seconds' }), fault: { delaySeconds: 5 } },
];

/** The method and path of each operation that the page shows, by its id. */
function operationsOfPage(): Map<string, string> {
  const frames = [...document.querySelectorAll<HTMLElement>('.code[data-kind=request]')];
  const all = frames.map((frame) => [frame.dataset.sample ?? '', titleOf(frame)] as const);
  return new Map(all.filter(([, title]) => !title.includes(' /simulator/')));
}

/** Makes the next call of an operation fail or be slow. */
export function Faults({ attempt }: { attempt: Attempt }): ReactNode {
  const operations = operationsOfPage();
  const any = translate({ message: 'Any operation' });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const chosen = new FormData(event.currentTarget);
    const operationId = String(chosen.get('operation')) || undefined;
    const { label = '', fault } = faults[Number(chosen.get('fault'))] ?? {};
    attempt(
      control('faults', { operationId, ...fault }),
      translate(
        { message: 'The next call of {operation} will {fault}.' },
        {
          operation: operations.get(operationId ?? '') ?? any.toLowerCase(),
          fault: label.toLowerCase(),
        },
      ),
    );
  }
  return (
    <details className="fold">
      <summary>
        <Translate>Make a call fail or be slow</Translate>
      </summary>
      <form onSubmit={submit}>
        <label className="run-field">
          <span>
            <Translate>The next call of</Translate>
          </span>
          <select name="operation">
            <option value="">{any}</option>
            {[...operations].map(([id, title]) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <label className="run-field">
          <span>
            <Translate>Will</Translate>
          </span>
          <select name="fault">
            {faults.map(({ label }, index) => (
              <option key={label} value={index}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button className="action">
          <Translate>Set the fault</Translate>
        </button>
      </form>
    </details>
  );
}
