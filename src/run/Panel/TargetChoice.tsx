import Translate, { translate } from '@docusaurus/Translate';
import siteConfig from '@generated/docusaurus.config';
import { useState, type ReactNode } from 'react';
import { simulatorPath } from '../../../core/products/addresses';
import { isLoopback } from '../../../core/simulator/isLoopback';
import { portal } from '../../settings/portal';
import { chooseTarget } from '../simulators';
import { change, useVisit, type Target } from '../visit';

/** The origin of an address on the reader's own machine. Any other would be a call to the outside. */
function localOrigin(address: string): string | undefined {
  const link = Object.assign(document.createElement('a'), { href: address });
  return /^https?:\/\//.test(address) && isLoopback(link.hostname) ? link.origin : undefined;
}

export function TargetChoice(): ReactNode {
  const { target, localUrl } = useVisit();
  const [typed, setTyped] = useState(localUrl);
  const labels: [Target, string][] = [
    ['page', translate({ message: 'This page' })],
    ['local', translate({ message: 'My simulator' })],
    ...(portal.liveRequests
      ? [['live', translate({ message: 'The live API' })] as [Target, string]]
      : []),
  ];
  function type(address: string): void {
    setTyped(address);
    change({ localUrl: localOrigin(address) ?? localUrl });
  }
  return (
    <fieldset>
      <legend>
        <Translate>Send requests to</Translate>
      </legend>
      {labels.map(([value, label]) => (
        <label key={value} className="run-choice">
          <input
            type="radio"
            name="run-target"
            checked={target === value}
            onChange={() => chooseTarget(value)}
          />{' '}
          {label}
        </label>
      ))}
      {target === 'local' && (
        <>
          <label className="run-field">
            <span>
              <Translate>Address</Translate>
            </span>
            <input
              value={typed}
              aria-invalid={!localOrigin(typed)}
              onChange={({ target: { value } }) => type(value)}
            />
          </label>
          <p className="run-complaint" aria-live="polite">
            {!localOrigin(typed) &&
              translate({
                message: 'Give an address on this machine, such as http://127.0.0.1:4010.',
              })}
          </p>
          <p className="quiet-note">
            <Translate>Download</Translate>{' '}
            <a href={siteConfig.baseUrl + simulatorPath.slice(1)} download>
              simulator.mjs
            </a>{' '}
            <Translate>and run</Translate> <code>node simulator.mjs</code>
            <Translate>. The page and your terminal then share one state.</Translate>
          </p>
        </>
      )}
      {target === 'live' && (
        <p className="quiet-note">
          <Translate>
            Run now calls the server that each sample shows, straight from your browser. Credentials
            and answers are forgotten when you reload.
          </Translate>
        </p>
      )}
    </fieldset>
  );
}
