import { useState, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import type { Field } from '../../../core/coverage/fields';
import type { Provider } from '../../../core/coverage/provider';

interface Props {
  providers: Provider[];
  fields: Field[];
}

export function Download({ providers, fields }: Props): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);

  async function download(): Promise<void> {
    setHasFailed(false);
    const { toCsv } = await import('../../../core/coverage/toCsv');
    const file = new Blob([toCsv(providers, fields)], { type: 'text/csv;charset=utf-8' });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: 'coverage.csv' }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return (
    <>
      {hasFailed && <span role="alert">The download failed. Try again, or reload the page.</span>}
      <button
        type="button"
        className="action"
        disabled={providers.length === 0}
        onClick={() => download().catch(() => setHasFailed(true))}
      >
        <Icon name="document" size={16} /> Download CSV
      </button>
    </>
  );
}
