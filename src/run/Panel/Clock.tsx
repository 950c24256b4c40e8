import Translate from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import { control, refresh } from '../simulators';
import { useVisit } from '../visit';

/** Has the panel say `success` when the work is done, or else why it failed. */
export type Attempt = (work: Promise<unknown>, success?: string) => void;

const leaps = { minute: 60, hour: 3600, day: 86_400 };

export function Clock({ attempt }: { attempt: Attempt }): ReactNode {
  const { now } = useVisit();
  return (
    <fieldset>
      <legend>
        <Translate>Move time on</Translate>{' '}
        {now && (
          <small>
            <Translate>from</Translate> {now.replace('T', ' ')} UTC
          </small>
        )}
      </legend>
      <div className="run-actions">
        {Object.entries(leaps).map(([unit, advanceSeconds]) => (
          <button
            key={unit}
            type="button"
            className="action"
            onClick={() => attempt(control('clock', { advanceSeconds }).then(refresh))}
          >
            +1 {unit}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
