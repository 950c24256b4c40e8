/** Lifts the button's frame over the page, or puts it back. Escape and a click outside do too. */
export function toggleEnlarged(button: HTMLElement): void {
  const frame = button.closest<HTMLElement>('.code');
  if (!frame) return;
  if (frame.popover) return shrinkSample();

  // The frame leaves the flow, and the page behind it must not move.
  const gap = document.createElement('div');
  gap.className = 'code-gap';
  gap.style.height = `${frame.offsetHeight}px`;
  frame.after(gap);
  frame.popover = 'auto';
  frame.showPopover();
  frame.addEventListener('toggle', shrinkWhenClosed);
  button.setAttribute('aria-pressed', 'true');
}

function shrinkWhenClosed(event: Event): void {
  if ((event as ToggleEvent).newState === 'closed') shrinkSample();
}

export function shrinkSample(): void {
  const frame = document.querySelector('.code[popover]');
  frame?.removeAttribute('popover');
  frame?.querySelector('[data-enlarge]')?.setAttribute('aria-pressed', 'false');
  document.querySelector('.code-gap')?.remove();
}
