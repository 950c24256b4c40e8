import Translate from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { saveFile } from '../../downloads/saveFile';
import type { Field } from '../../../core/coverage/fields';
import type { Provider } from '../../../core/coverage/provider';

interface Props {
  providers: Provider[];
  fields: Field[];
  name: string;
}

export function Download({ providers, fields, name }: Props): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);

  async function download(): Promise<void> {
    setHasFailed(false);
    const { toCsv } = await import('../../../core/coverage/toCsv');
    const file = new Blob([toCsv(providers, fields)], { type: 'text/csv;charset=utf-8' });
    saveFile(file, name);
  }

  return (
    <>
      {hasFailed && (
        <span role="alert">
          <Translate>The download failed. Try again, or reload the page.</Translate>
        </span>
      )}
      <button
        type="button"
        className="action"
        disabled={providers.length === 0}
        onClick={() => download().catch(() => setHasFailed(true))}
      >
        <Icon name="document" size={16} /> <Translate>Download CSV</Translate>
      </button>
    </>
  );
}
