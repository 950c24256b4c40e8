import Translate from '@docusaurus/Translate';
import { useEffect, useState, type ReactNode } from 'react';
import type * as Forms from './forms';

let loaded: typeof Forms | undefined;

/** Draws its content once the editor, the stand-in and the panel's controls have arrived. */
export function WithForms({
  children,
}: {
  children: (forms: typeof Forms) => ReactNode;
}): ReactNode {
  const [forms, setForms] = useState(loaded);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (forms || hasFailed) return;
    import(/* webpackChunkName: "run-forms" */ './forms').then(
      (all) => setForms((loaded = all)),
      () => setFailed(true),
    );
  }, [forms, hasFailed]);

  if (forms) return children(forms);
  return (
    hasFailed && (
      <p className="run-note" role="alert">
        <Translate>This form could not be loaded.</Translate>{' '}
        <button type="button" onClick={() => setFailed(false)}>
          <Translate>Try again</Translate>
        </button>
      </p>
    )
  );
}
