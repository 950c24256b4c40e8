import Translate, { translate } from '@docusaurus/Translate';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import type { SignInChoices, SignInRequest } from '../../../core/simulator/controls/signIn';
import { getPreference } from '../../preferences/store';
import { control } from '../simulators';

interface Props {
  request: SignInRequest;
  onChosen: (choices: Partial<SignInRequest>) => void;
  onFailure: (message: string) => void;
}

/** Those of the page's product, if the simulation tells them apart by product. */
function ofThisProduct<Choice extends { scopes?: string[] }>(all: Choice[]): Choice[] {
  const own = all.filter(({ scopes }) => scopes?.includes(getPreference('product')));
  return own.length > 0 ? own : all;
}

export function Choices({ request, onChosen, onFailure }: Props): ReactNode {
  const [all, setAll] = useState<SignInChoices>();
  const [chosen, setChosen] = useState<Partial<SignInRequest>>({});
  useEffect(() => {
    control<SignInChoices>('sign-in').then(setAll, ({ message }: Error) => onFailure(message));
  }, [onFailure]);
  if (!all) return null;

  const [companies, testUsers] = [ofThisProduct(all.companies), ofThisProduct(all.testUsers)];
  const { username, companyId = companies[0]?.id } = { ...request, ...chosen };
  // An action, like a linked account, belongs to one company already.
  const hasCompany =
    'linkedAccount' in request || request.tasks?.some((task) => 'action' in Object(task));
  function submit(event: FormEvent): void {
    event.preventDefault();
    onChosen(hasCompany ? { username } : { username, companyId });
  }
  return (
    <form aria-label={translate({ message: 'Stand-in for the sign-in' })} onSubmit={submit}>
      {!hasCompany && (
        <label className="run-field">
          <span>
            <Translate>Company</Translate>
          </span>
          <select
            autoFocus
            value={companyId}
            onChange={({ target }) => setChosen({ ...chosen, companyId: target.value })}
          >
            {companies.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <label className="run-field">
        <span>
          <Translate>Test user</Translate>
        </span>
        <select
          autoFocus={hasCompany}
          value={username}
          onChange={({ target }) => setChosen({ ...chosen, username: target.value })}
        >
          {testUsers.map((user) => (
            <option key={user.username}>{user.username}</option>
          ))}
        </select>
      </label>
      <p className="quiet-note">
        {testUsers.find((user) => user.username === username)?.description.replaceAll('`', '')}
      </p>
      <button className="action action-primary">
        <Translate>Continue</Translate>
      </button>
    </form>
  );
}
