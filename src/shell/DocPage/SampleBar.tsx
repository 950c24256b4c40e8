import { Fragment, type ReactElement, type ReactNode } from 'react';
import { PreferenceSwitch } from '../../../core/preferences/PreferenceSwitch';
import { serverSets, type SampleChoice } from '../../../core/preferences/sampleChoices';
import { areEnvironments, ServerSwitch } from '../../../core/preferences/ServerSwitch';
import { portal } from '../../settings/portal';
import styles from './styles.module.css';

/** A page or a partial has parts (see plugins/blocks/listOfParts.ts), and a block has choices. */
interface Content {
  parts?: Content[];
  choices?: SampleChoice[];
}

const choicesOf = ({ parts = [], choices = [] }: Content = {}): SampleChoice[] =>
  choices.concat(...parts.map((part) => choicesOf(part)));

/** The one place where a page offers its server and language, if its samples follow them. */
export function SampleBar({ page }: { page: ReactNode }): ReactNode {
  const choices = choicesOf((page as ReactElement).type as Content);
  if (choices.length === 0) return null;
  return (
    <div className={`${styles.bar} needs-script`} data-chrome="" data-sample-bar="">
      {serverSets(choices).map((servers, index) => (
        <Fragment key={index}>
          <span aria-hidden="true">{areEnvironments(servers) ? 'Environment' : 'Server'}</span>
          <ServerSwitch servers={servers} />
        </Fragment>
      ))}
      {choices.includes('language') && (
        <>
          <span aria-hidden="true">Language</span>
          <PreferenceSwitch name="language" label="Language" values={portal.sampleLanguages} />
        </>
      )}
    </div>
  );
}
