import { abilities } from '@generated/simulator/default/createSimulator';
import type { ReactNode } from 'react';
import { useVisit } from '../visit';
import { Clock, type Attempt } from './Clock';
import { Faults } from './Faults';
import { Lists } from './Lists';
import { TargetChoice } from './TargetChoice';

/** Offers only what the chosen target can do. */
export function PanelBody({ attempt }: { attempt: Attempt }): ReactNode {
  const isSimulated = useVisit().target !== 'live';
  return (
    <>
      <TargetChoice />
      {isSimulated && abilities.clock && <Clock attempt={attempt} />}
      {isSimulated && <Faults attempt={attempt} />}
      <Lists />
    </>
  );
}
