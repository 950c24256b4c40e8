import { test } from '@playwright/test';

/** Declares the same tests for a low laptop window and for the narrowest phone. */
export function onSmallScreens(declare) {
  for (const [width, height] of [
    [1366, 625],
    [320, 568],
  ]) {
    test.describe(`at ${width} by ${height}`, () => {
      test.use({ viewport: { width, height }, contextOptions: { reducedMotion: 'reduce' } });
      declare({ isPhone: width < 500 });
    });
  }
}

/**
 * The controls in `scope` that a reader cannot scroll to where a click would hit them, each with
 * what is in the way. It goes through them both ways, since a bar may cover either edge of a box.
 */
export const outOfReach = (scope) =>
  scope.evaluate((root) => {
    const controls = [
      ...root.querySelectorAll('button, input, select, textarea, summary, a[href], [role=option]'),
    ].filter((control) => control.checkVisibility({ visibilityProperty: true }));
    if (controls.length === 0) throw new Error('There is no control to reach.');
    const tagOf = (element) => element?.cloneNode().outerHTML.slice(0, 100) ?? 'the window’s edge';

    function obstacleTo(control) {
      const clipping = [];
      for (let box = control; (box = box.parentElement);)
        clipping.push([box, getComputedStyle(box), box.scrollLeft, box.scrollTop]);
      control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      // A script can scroll a box that hides its overflow, but a reader cannot.
      for (const [box, { overflowX, overflowY }, left, top] of clipping) {
        if (overflowX === 'hidden') box.scrollLeft = left;
        if (overflowY === 'hidden') box.scrollTop = top;
      }
      const { left, top, width, height } = control.getClientRects()[0];
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      if (control.contains(hit)) return [];
      return `${tagOf(control)} “${control.textContent.slice(0, 40)}” is behind ${tagOf(hit)}`;
    }
    return [...new Set([...controls, ...controls.toReversed()].flatMap(obstacleTo))];
  });
