import Translate from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import { credentialsOf } from '../../../core/openapi/requests/credentials';
import { variablesOf } from '../../../core/openapi/requests/request';
import { contractOf } from '../../../core/run/runnable';
import { edit } from '../edits';
import type { Sample } from '../frames';
import type { Prepared } from '../prepare';
import { change, useVisit } from '../visit';

export function Credentials({
  sample,
  prepared,
}: {
  sample: Sample;
  prepared: Prepared;
}): ReactNode {
  const { runnable } = sample;
  const { security } = runnable.entry;
  const { draft, request, variables } = prepared;
  const { credentials, target } = useVisit();
  // One that was typed for another sample is sent with this one too, and must not go unseen.
  const [wasTyped] = useState(() => Object.keys(variables).some((name) => credentials[name]));
  if (security.length === 0) return null;
  return (
    <details className="fold" open={wasTyped || target === 'live'}>
      <summary>
        <Translate>Credentials</Translate>
      </summary>
      {security.length > 1 && (
        <label className="run-field">
          <span>
            <Translate>Send</Translate>
          </span>
          <select
            value={draft.way ?? runnable.way}
            onChange={({ target: { value } }) => edit(sample, { way: Number(value) })}
          >
            {security.map((way, index) => (
              <option key={index} value={index}>
                {credentialsOf(contractOf(runnable), way)
                  .map(({ label }) => label)
                  .join(' and ') || 'none'}
              </option>
            ))}
          </select>
        </label>
      )}
      {variablesOf(request).map(({ variable, fallback }) => (
        <label key={variable} className="run-field">
          <span>{variable}</span>
          <input
            type={target === 'live' ? 'password' : 'text'}
            autoComplete="off"
            value={credentials[variable] ?? ''}
            placeholder={target === 'live' ? '' : variables[variable] || fallback}
            onChange={({ target: { value } }) =>
              change({ credentials: { ...credentials, [variable]: value } })
            }
          />
        </label>
      ))}
      <p className="quiet-note">
        <Translate>They stay in this page's memory, and are not put into the sample.</Translate>
      </p>
    </details>
  );
}
