import { translate } from '@docusaurus/Translate';
import type { SampleRequest } from '../../core/openapi/requests/request';

const patience = 30_000;

export function whyNoCookie({ headers }: SampleRequest): string | undefined {
  if (!headers.some(([name]) => name.toLowerCase() === 'cookie')) return undefined;
  return translate({
    message:
      'A page cannot set the cookie that this operation needs. Copy the sample and run it on your machine.',
  });
}

/** Sends a request out of the page, with no referrer. It fails in words for the reader. */
export async function fetchOutside(request: Request, whyNoAnswer: () => string): Promise<Response> {
  const response = await fetch(request, {
    // A redirect would take the credentials along to wherever it points.
    redirect: 'manual',
    referrerPolicy: 'no-referrer',
    cache: 'no-store',
    signal: AbortSignal.timeout(patience),
  }).catch(({ name }: Error) => {
    if (name !== 'TimeoutError') throw new Error(whyNoAnswer());
    throw new Error(
      translate(
        {
          message:
            '{address} did not answer in {seconds} seconds. It may still carry the request out.',
        },
        { address: new URL(request.url).origin, seconds: patience / 1000 },
      ),
    );
  });
  if (response.type !== 'opaqueredirect') return response;
  throw new Error(
    translate({ message: 'The server answered with a redirect, which the page does not follow.' }),
  );
}
