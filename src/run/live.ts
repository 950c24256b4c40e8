import { translate } from '@docusaurus/Translate';
import { variablesOf } from '../../core/openapi/requests/request';
import { toFetch } from '../../core/openapi/requests/toFetch';
import { fetchOutside, whyNoCookie } from './fetchOutside';
import type { Sample } from './frames';
import { filesFor, type Prepared } from './prepare';

/** The server that the sample shows. */
export function serverOf({ panel }: Sample): { id: string; address: string } {
  const host = panel.querySelector<HTMLElement>('[data-host]');
  return { id: host?.dataset.host ?? '', address: host?.textContent ?? '' };
}

/** A server is never guessed to be harmless, so a write to any but Sandbox is confirmed. */
export function needsConfirming(sample: Sample): boolean {
  const isRead = /^(GET|HEAD|OPTIONS|QUERY)$/.test(sample.runnable.entry.httpMethod);
  return !isRead && serverOf(sample).id !== 'sandbox';
}

export function whyNotLive(sample: Sample, { request, variables }: Prepared): string | undefined {
  const instead = translate({ message: 'Copy the sample and run it on your machine.' });
  if (request.target.startsWith('/simulator/'))
    return translate({ message: 'Only the simulator has this operation.' });
  if (request.queryKeys.length > 0)
    return translate(
      {
        message:
          'This operation takes a credential in its address, where a browser would keep it. {instead}',
      },
      { instead },
    );
  if (request.needsCertificate || request.login === 'digest')
    return translate(
      { message: 'A page cannot authenticate in the way that this operation needs. {instead}' },
      { instead },
    );
  const noCookie = whyNoCookie(request);
  if (noCookie) return noCookie;
  const missing = variablesOf(request).filter(({ variable }) => !variables[variable]);
  if (missing.length > 0)
    return translate(
      { message: 'Enter {names} first.' },
      { names: missing.map((one) => one.variable).join(' and ') },
    );
  return serverOf(sample).address
    ? undefined
    : translate({ message: 'The sample names no server.' });
}

export function sendLive(sample: Sample, { request, variables }: Prepared): Promise<Response> {
  const { address } = serverOf(sample);
  const files = filesFor(sample.key, request);
  return fetchOutside(toFetch(request, { baseUrl: address, variables, files }), () =>
    translate(
      {
        message:
          'The browser got no answer that it may show. Either {address} is out of reach, or it does not allow pages of {origin} to call it (CORS). The request may have arrived all the same. The copied sample works without CORS.',
      },
      { address, origin: location.origin },
    ),
  );
}
