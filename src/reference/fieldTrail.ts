import { translate } from '@docusaurus/Translate';

/** Tells a reader who lands on a field what it is part of, and offers the way to the request. */
export function showTrail(field: HTMLElement | null): void {
  document.querySelector('.field-trail')?.remove();
  const entry = field?.matches('.field') && field.closest('.entry');
  if (!field || !entry) return;
  const above = [...entry.querySelectorAll(':is(h1, h2, h3, h4), .field, .response')].filter(
    (one) => one !== field && one.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const headings = above.filter((one) => /^H\d$/.test(one.tagName));
  const parents = above.filter((one) => one.contains(field)).map((one) => one.firstElementChild);
  const names = [headings[0], headings.at(-1), ...parents].map((one) => one?.textContent);

  const trail = Object.assign(document.createElement('p'), { className: 'field-trail' });
  trail.append(names.join(' › '));
  if (entry.querySelector('[data-kind=request]')) {
    const textContent = translate({ message: 'Go to the request' });
    const href = `#${headings[0]?.id}`;
    trail.append(Object.assign(document.createElement('a'), { href, textContent }));
  }
  field.prepend(trail);
}
