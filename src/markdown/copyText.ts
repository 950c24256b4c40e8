const patience = 10_000;

export async function fetchText(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(patience) });
  // The development server answers a missing file with the app's HTML.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error(`${url} is not there.`);
  }
  return response.text();
}

/** Puts a text that is still to be fetched or written on the clipboard. */
export async function copyText(write: () => Promise<string>): Promise<void> {
  const { clipboard } = navigator;
  if (!clipboard) throw new Error('There is no clipboard over plain http.');
  if (typeof ClipboardItem === 'undefined') return clipboard.writeText(await write());
  // Safari allows a write only during the click, so the item is given a promise of the text.
  const blob = write().then((text) => new Blob([text], { type: 'text/plain' }));
  await Promise.all([blob, clipboard.write([new ClipboardItem({ 'text/plain': blob })])]);
}
