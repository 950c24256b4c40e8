import Translate from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { saveFile } from '../../downloads/saveFile';
import type { Field } from '../../../core/coverage/fields';
import type { Provider } from '../../../core/coverage/provider';
import { useCoverage } from '../useCoverage';

interface Part {
  providers: Provider[];
  fields: Field[];
}

/** Saves the view. Where that is not the whole list, the whole is a choice of its own. */
export function Download(view: Part): ReactNode {
  const coverage = useCoverage();
  const [hasFailed, setHasFailed] = useState(false);
  const whole = { providers: coverage.providers, fields: coverage.catalog.fields };
  const isPart =
    view.providers.length < whole.providers.length || view.fields.length < whole.fields.length;

  async function download({ providers, fields }: Part): Promise<void> {
    setHasFailed(false);
    const { toCsv, fileNameOf } = await import('../../../core/coverage/toCsv');
    const csv = toCsv(providers, fields, coverage.catalog);
    const file = new Blob([csv], { type: 'text/csv;charset=utf-8' });
    saveFile(file, fileNameOf(providers, fields, coverage));
  }
  const button = (part: Part, label: ReactNode): ReactNode => (
    <button
      type="button"
      className="action"
      disabled={part.providers.length === 0 || part.fields.length === 0}
      onClick={() => download(part).catch(() => setHasFailed(true))}
    >
      {label}
    </button>
  );

  return (
    <>
      {hasFailed && (
        <span role="alert">
          <Translate>The download failed. Try again, or reload the page.</Translate>
        </span>
      )}
      {isPart && button(whole, <Translate>Download all</Translate>)}
      {button(
        view,
        <>
          <Icon name="document" size={16} /> <Translate>Download CSV</Translate>
        </>,
      )}
    </>
  );
}
