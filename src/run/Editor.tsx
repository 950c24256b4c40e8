import Translate, { translate } from '@docusaurus/Translate';
import {
  useEffect,
  useId,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { credentialsOf } from '../../core/openapi/requests/credentials';
import { filesOf, variablesOf } from '../../core/openapi/requests/request';
import { bodyKey, fieldKey, type Draft } from '../../core/run/draft';
import { contractOf } from '../../core/run/runnable';
import type { Sample } from './frames';
import { chosenFiles, simulatedRequest, type Prepared } from './prepare';
import { complaintsAbout } from './simulators';
import { change, useVisit } from './visit';

interface Props {
  sample: Sample;
  prepared: Prepared;
  onRun: () => void;
}

/** What the contract has against the values, by `fieldKey`. */
function useComplaints(sample: Sample, prepared: Prepared): Record<string, string> {
  const [found, setFound] = useState<Record<string, string>>({});
  useEffect(() => {
    let isCurrent = true;
    void findComplaints(sample, prepared).then((all) => isCurrent && setFound(all));
    return () => void (isCurrent = false);
  }, [sample, prepared]);
  return { ...found, ...prepared.obstacles };
}

async function findComplaints(sample: Sample, prepared: Prepared): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  if (Object.keys(prepared.obstacles).length > 0) return found;
  const { parameters } = sample.runnable.entry;
  try {
    const request = simulatedRequest(sample, prepared);
    for (const { in: place, path, message } of await complaintsAbout(request, sample.simulated)) {
      const own = parameters.find(
        ({ name, in: where }) => where === place && `${path}.`.startsWith(`${name}.`),
      );
      const key = own ? fieldKey(own) : bodyKey;
      const sentence = path ? `${path} ${message}.` : message;
      found[key] = found[key] ? `${found[key]} ${sentence}` : sentence;
    }
  } catch (error) {
    found[bodyKey] = (error as Error).message;
  }
  return found;
}

export function Editor({ sample, prepared, onRun }: Props): ReactNode {
  const { key, runnable } = sample;
  const { entry, fields, body } = runnable;
  const { draft, request, variables } = prepared;
  const { drafts, credentials, target } = useVisit();
  const complaints = useComplaints(sample, prepared);
  const id = useId();
  const edit = (changes: Draft): void =>
    change({ drafts: { ...drafts, [key]: { ...draft, ...changes } } });
  const undo = (): void =>
    change({ drafts: Object.fromEntries(Object.entries(drafts).filter(([one]) => one !== key)) });

  function run(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    onRun();
  }
  const described = (name: string): object =>
    complaints[name] ? { 'aria-invalid': true, 'aria-describedby': `${id}${encodeURI(name)}` } : {};
  const complaint = (name: string): ReactNode => (
    <p className="run-complaint" id={`${id}${encodeURI(name)}`} aria-live="polite">
      {complaints[name]}
    </p>
  );

  return (
    <form
      className="run-editor"
      aria-label={translate(
        { message: 'Edit {httpMethod} {name}' },
        { httpMethod: entry.httpMethod, name: entry.name },
      )}
      autoComplete="off"
      spellCheck={false}
      autoCapitalize="none"
      onSubmit={run}
      onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run(event)}
    >
      {entry.parameters.map((parameter, index) => {
        const [name, field] = [fieldKey(parameter), fields[index]];
        return (
          <div key={name}>
            <label className="run-field">
              <span>
                {parameter.name}{' '}
                <small>
                  {parameter.in}
                  {field?.isJson && ', as JSON'}
                </small>
              </span>
              <input
                value={draft.parameters?.[name] ?? field?.text}
                placeholder={
                  field?.isRequired
                    ? translate({ message: 'Required' })
                    : translate({ message: 'Not sent' })
                }
                list={`${id}${index}`}
                onChange={({ target: { value } }) =>
                  edit({ parameters: { ...draft.parameters, [name]: value } })
                }
                {...described(name)}
              />
            </label>
            <datalist id={`${id}${index}`}>
              {field?.suggestions.map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
            {complaint(name)}
          </div>
        );
      })}
      {body && (
        <label className="run-body">
          <span>
            <Translate>Body</Translate>{' '}
            <small>
              {body.form === 'fields'
                ? translate({ message: 'as JSON, sent as {type}' }, { type: body.type })
                : body.type}
            </small>
          </span>
          <textarea
            value={draft.body ?? body.text}
            rows={Math.min(12, (draft.body ?? body.text).split('\n').length + 1)}
            onChange={({ target: { value } }) => edit({ body: value })}
            {...described(bodyKey)}
          />
        </label>
      )}
      {complaint(bodyKey)}
      {filesOf(request).map((name) => (
        <label key={name} className="run-field">
          <span>{name}</span>
          <input
            type="file"
            onChange={({ target: { files } }) => chosenFiles.set(`${key} ${name}`, files?.[0])}
          />
        </label>
      ))}
      <details className="fold" open={target === 'live'} hidden={entry.security.length === 0}>
        <summary>
          <Translate>Credentials</Translate>
        </summary>
        {entry.security.length > 1 && (
          <label className="run-field">
            <span>
              <Translate>Send</Translate>
            </span>
            <select
              value={draft.way ?? runnable.way}
              onChange={({ target: { value } }) => edit({ way: Number(value) })}
            >
              {entry.security.map((way, index) => (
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
      <div className="run-actions">
        <button className="action action-primary">
          <Translate>Run with these values</Translate>
        </button>
        <button type="button" className="action" onClick={undo}>
          <Translate>Undo edits</Translate>
        </button>
      </div>
    </form>
  );
}
