import Translate, { translate } from '@docusaurus/Translate';
import { useLocation } from '@docusaurus/router';
import useIsBrowser from '@docusaurus/useIsBrowser';
import type { ReactNode } from 'react';
import styles from './styles.module.css';

/** Shows the page's own query and hash. They come from outside, so they are only ever text. */
export function ReceivedAddress(): ReactNode {
  const { search, hash } = useLocation();
  // The static HTML is built without an address, and the first render has to match it.
  const isBrowser = useIsBrowser();
  const parameters = [...new URLSearchParams(search)];

  return (
    <section
      className={styles.panel}
      aria-label={translate({ message: 'What this page received' })}
      tabIndex={0}
      data-chrome=""
    >
      <p className={styles.title}>
        <Translate>What this page received</Translate>
      </p>
      {isBrowser ? (
        <dl className={styles.parts}>
          <Part name={translate({ message: 'Query' })} lines={search ? [search] : []} />
          <Part name={translate({ message: 'Hash' })} lines={hash ? [hash] : []} />
          <Part
            name={translate({ message: 'Parameters' })}
            lines={parameters.map(([name, value]) => `${name} = ${value}`)}
          />
        </dl>
      ) : (
        <p className="quiet-note">
          <Translate>The address is read in your browser, which takes JavaScript.</Translate>
        </p>
      )}
    </section>
  );
}

function Part({ name, lines }: { name: string; lines: string[] }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      {lines.length === 0 && (
        <dd className="quiet-note">
          <Translate>None</Translate>
        </dd>
      )}
      {lines.map((line, index) => (
        <dd key={index}>
          <samp>{line}</samp>
        </dd>
      ))}
    </div>
  );
}
