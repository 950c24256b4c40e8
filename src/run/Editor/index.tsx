import Translate, { translate } from '@docusaurus/Translate';
import {
  useId,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { filesOf } from '../../../core/openapi/requests/request';
import { bodyKey, fieldKey, headersKey, headersText } from '../../../core/run/draft';
import { edit, undoEdits } from '../edits';
import type { Sample } from '../frames';
import { chosenFiles, type Prepared } from '../prepare';
import { askToRun } from '../runSample';
import { Credentials } from './Credentials';
import { OtherFields } from './OtherFields';
import { useComplaints } from './useComplaints';

/** On a touch screen the form takes the focus itself, or the keyboard would cover it. */
function bringIntoView(form: HTMLFormElement | null): void {
  const field = form?.querySelector<HTMLElement>(':is(input, textarea):not(details *)');
  (field && matchMedia('(pointer: fine)').matches ? field : form)?.focus({ preventScroll: true });
  form?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

export function Editor({ sample, prepared }: { sample: Sample; prepared: Prepared }): ReactNode {
  const { key, runnable } = sample;
  const { entry, fields, body } = runnable;
  const { draft, request, secrets } = prepared;
  const headers = draft.headers ?? headersText(runnable);
  const [hadHeaders] = useState(draft.headers !== undefined);
  const complaints = useComplaints(sample, prepared);
  const id = useId();

  function undo({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>): void {
    form?.querySelectorAll<HTMLInputElement>('[type=file]').forEach((input) => (input.value = ''));
    undoEdits(sample);
  }
  function run(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    void askToRun(sample);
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
      ref={bringIntoView}
      tabIndex={-1}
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
                  edit(sample, { parameters: { ...draft.parameters, [name]: value } })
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
            onChange={({ target: { value } }) => edit(sample, { body: value })}
            {...described(bodyKey)}
          />
        </label>
      )}
      {complaint(bodyKey)}
      {body && <OtherFields sample={sample} text={draft.body ?? body.text} />}
      {filesOf(request).map((name) => (
        <label key={name} className="run-field">
          <span>{name}</span>
          <input
            type="file"
            onChange={({ target: { files } }) => chosenFiles.set(`${key} ${name}`, files?.[0])}
          />
        </label>
      ))}
      <details className="fold" open={hadHeaders}>
        <summary>
          <Translate>More headers</Translate>
        </summary>
        <label className="run-body">
          <span>
            <Translate>Headers</Translate>{' '}
            <small>
              <Translate>one on each line</Translate>
            </small>
          </span>
          <textarea
            value={headers}
            rows={2}
            placeholder="Prefer: code=404"
            onChange={({ target: { value } }) => edit(sample, { headers: value })}
            {...described(headersKey)}
          />
        </label>
        {complaint(headersKey)}
      </details>
      <Credentials sample={sample} prepared={prepared} />
      {secrets.length > 0 && (
        <p className="quiet-note">
          {translate(
            {
              message:
                "What you typed for {names} is sent, but is not put into the sample and stays in this page's memory.",
            },
            { names: [...new Set(secrets.map(({ name }) => name || 'the body'))].join(', ') },
          )}
        </p>
      )}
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
