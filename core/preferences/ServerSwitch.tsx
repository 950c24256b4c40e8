import type { ReactNode } from 'react';
import { preferences } from './preferences';
import { PreferenceSwitch } from './PreferenceSwitch';
import type { ServerName } from './sampleChoices';

export const areEnvironments = (servers: ServerName[]): boolean =>
  servers.every(([id]) => id in preferences.environment);

/** Other servers than the two environments may be many and have long names, so they get a list. */
export function ServerSwitch({ servers }: { servers: ServerName[] }): ReactNode {
  if (areEnvironments(servers)) return <PreferenceSwitch name="environment" label="Environment" />;
  return (
    <select
      className="server-list"
      aria-label="Server"
      data-choose="server"
      defaultValue={servers.find(([id]) => id === 'sandbox')?.[0]}
    >
      {servers.map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
