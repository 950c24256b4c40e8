import { pick } from '../../../core/openapi/contract/findEntry';
import { listServers, type ServerChoice } from '../../../core/openapi/requests/servers';
import { valuesOf } from '../../../core/preferences/preferences';
import type { Portal } from '../../../core/settings/portal';

/** One of the hosts of site.config.ts, in each environment. */
export function serversNamed(host: string, { hosts }: Portal): ServerChoice[] {
  const servers = valuesOf('environment').map((environment) => ({
    url: pick(new Map(Object.entries(hosts[environment])), host, 'host', 'site.config.ts'),
    'x-environment': environment,
  }));
  return listServers({ servers });
}
