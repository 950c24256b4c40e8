import { translate } from '@docusaurus/Translate';
import { variablesOf } from '../../core/openapi/requests/request';
import { toFetch } from '../../core/openapi/requests/toFetch';
import type { Sample } from './frames';
import { filesFor, type Prepared } from './prepare';
import { patience } from './simulators';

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
  if (request.headers.some(([name]) => name.toLowerCase() === 'cookie'))
    return translate(
      { message: 'A page cannot set the cookie that this operation needs. {instead}' },
      { instead },
    );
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

/** Straight from the browser, with no cookies and no referrer. */
export async function sendLive(
  sample: Sample,
  { request, variables }: Prepared,
): Promise<Response> {
  const { address } = serverOf(sample);
  const files = filesFor(sample.key, request);
  const response = await fetch(toFetch(request, { baseUrl: address, variables, files }), {
    // A redirect would take the credentials along to wherever it points.
    redirect: 'manual',
    referrerPolicy: 'no-referrer',
    cache: 'no-store',
    signal: AbortSignal.timeout(patience),
  }).catch((error: Error) => {
    throw new Error(
      error.name === 'TimeoutError'
        ? translate(
            {
              message:
                '{address} did not answer in {seconds} seconds. It may still carry the request out.',
            },
            { address, seconds: patience / 1000 },
          )
        : translate(
            {
              message:
                'The browser got no answer that it may show. Either {address} is out of reach, or it does not allow pages of {origin} to call it (CORS). The request may have arrived all the same. The copied sample works without CORS.',
            },
            { address, origin: location.origin },
          ),
    );
  });
  if (response.type !== 'opaqueredirect') return response;
  throw new Error(
    translate({ message: 'The server answered with a redirect, which the page does not follow.' }),
  );
}
