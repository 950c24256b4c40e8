import type { ReactNode } from 'react';
import { methodClass } from '../../../core/openapi/reference/methodClass';
import type { EntryModel } from '../../../core/openapi/reference/model';
import { say } from '../../../core/texts/say';

export function MethodLabel({ method }: { method: string }): ReactNode {
  return <span className={methodClass(method)}>{method.toUpperCase()}</span>;
}

/** An entry's method and path, or what stands for them. */
export function Route({
  kind,
  method,
  target,
}: Pick<EntryModel, 'kind' | 'method' | 'target'>): ReactNode {
  return (
    <>
      <MethodLabel method={method || say('object')} />{' '}
      {kind === 'event' ? target : <code>{target}</code>}
    </>
  );
}

export function DeprecatedLabel({ isShown }: { isShown: boolean }): ReactNode {
  return (
    isShown && (
      <>
        {' '}
        <span className="label label-warn">{say('deprecated')}</span>
      </>
    )
  );
}

interface HeadingProps {
  as: 'h1' | 'h2' | 'h3' | 'h4';
  anchor: string;
  children: ReactNode;
}

export function Heading({ as: Tag, anchor, children }: HeadingProps): ReactNode {
  return (
    <Tag id={anchor}>
      <a className="heading-link" href={`#${anchor}`}>
        {children}
      </a>
    </Tag>
  );
}
