import type { ReactElement, ReactNode } from 'react';
import type { BlockFacts } from '../blocks/createBlock';
import { SampleBar } from '../shell/DocPage/SampleBar';

/** A block in a host's page, which has no bar of its own to choose a server and a language in. */
export default function WithBar({ children }: { children: ReactElement }): ReactNode {
  const { choices = [] } = children.type as BlockFacts;
  return (
    <div data-portal="" className="hosted-block">
      <SampleBar choices={choices} />
      {children}
    </div>
  );
}
