import Translate, { translate } from '@docusaurus/Translate';
import { Fragment, type ReactNode } from 'react';
import { PreferenceSwitch } from '../../../core/preferences/PreferenceSwitch';
import { serverSets, type SampleChoice } from '../../../core/preferences/sampleChoices';
import { areEnvironments, ServerSwitch } from '../../../core/preferences/ServerSwitch';
import { portal } from '../../settings/portal';
import styles from './styles.module.css';

/** The one place where a page offers its server and language, if its samples follow them. */
export function SampleBar({ choices }: { choices: SampleChoice[] }): ReactNode {
  if (choices.length === 0) return null;
  return (
    <div className={`${styles.bar} needs-script`} data-chrome="" data-sample-bar="" data-sticky="">
      {serverSets(choices).map((servers, index) => (
        <Fragment key={index}>
          <span aria-hidden="true">
            {areEnvironments(servers)
              ? translate({ message: 'Environment' })
              : translate({ message: 'Server' })}
          </span>
          <ServerSwitch servers={servers} />
        </Fragment>
      ))}
      {choices.includes('language') && (
        <>
          <span aria-hidden="true">
            <Translate>Language</Translate>
          </span>
          <PreferenceSwitch
            name="language"
            label={translate({ message: 'Language' })}
            values={portal.sampleLanguages}
          />
        </>
      )}
    </div>
  );
}
