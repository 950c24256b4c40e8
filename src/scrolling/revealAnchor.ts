export function anchorTarget(hash: string): HTMLElement | null {
  try {
    return hash.length > 1 ? document.getElementById(decodeURIComponent(hash.slice(1))) : null;
  } catch {
    return null;
  }
}

/** Opens every fold around an element, and the element itself if it is one. */
function unfold(target: Element): void {
  let fold = target.closest('details');
  while (fold) {
    fold.open = true;
    fold = fold.parentElement?.closest('details') ?? null;
  }
}

/** :target does not follow the router's navigation. */
export function markTarget(hash: string): HTMLElement | null {
  const target = anchorTarget(hash);
  document.querySelector('[data-target]')?.removeAttribute('data-target');
  target?.setAttribute('data-target', '');
  return target;
}

/** Returns false when the page has no such anchor. */
export function revealAnchor(hash: string, behavior: ScrollBehavior): boolean {
  const target = markTarget(hash);
  if (!target) return false;
  unfold(target);
  target.scrollIntoView({ behavior });
  return true;
}

/** The next Tab should go on from here, as it does after a native jump. */
export function focusWithoutScrolling(target: HTMLElement | null): void {
  if (!target || target.tabIndex >= 0) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.addEventListener('blur', () => target.removeAttribute('tabindex'), { once: true });
}
