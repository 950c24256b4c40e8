import { Fragment, type ComponentProps, type ReactNode } from 'react';
import { say } from '../../../core/texts/say';

interface FrameProps {
  /** How analytics calls the sample when it is copied. */
  name: string;
  kind: 'request' | 'example' | 'code';
  title: ReactNode;
  toolbar?: ReactNode;
  children: ReactNode;
}

/** Holds one or more panels, of which one shows. src/blocks/clientModule.ts works its controls. */
export function CodeFrame({ name, kind, title, toolbar, children }: FrameProps): ReactNode {
  return (
    <div className="code" data-sample={name} data-kind={kind}>
      <div className="code-bar">
        <span className="code-title">{typeof title === 'string' ? breakable(title) : title}</span>
        {kind !== 'code' && (
          <Control data-enlarge="" aria-label={say('Enlarge')} aria-pressed="false" />
        )}
        {kind === 'request' && (
          <Control data-edit="" aria-expanded="false">
            {say('Edit')}
          </Control>
        )}
        <Control data-copy="" aria-live="polite">
          {say('Copy')}
        </Control>
        {kind === 'request' && <Control data-run="">{say('Run')}</Control>}
      </div>
      {toolbar && (
        <div className="code-toolbar needs-script" data-chrome="">
          {toolbar}
        </div>
      )}
      {children}
    </div>
  );
}

/** A long path breaks between its parts, not inside a word. */
export function breakable(title: string): ReactNode {
  return title.split(/(?<=\S)(?=\/)/).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}

function Control(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className="needs-script" data-chrome="" {...props} />;
}

interface PanelProps {
  html: string;
  grammar: string;
  /** Tells a frame's panels apart where they stand one after another, as in a Markdown copy. */
  label?: string;
  forLanguage?: string;
  hidden?: boolean;
}

export function CodePanel({ html, grammar, label, forLanguage, hidden }: PanelProps): ReactNode {
  return (
    <pre tabIndex={0} data-label={label} data-for-language={forLanguage} hidden={hidden}>
      <code className={`language-${grammar}`} dangerouslySetInnerHTML={{ __html: html }} />
    </pre>
  );
}
