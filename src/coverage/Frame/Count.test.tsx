import { act, render } from '@testing-library/react';
import { Count } from './Count';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function textsAfter(steps, reducedMotion) {
  window.matchMedia = () => ({ matches: reducedMotion });
  const { container } = render(<Count value={100} unit="%" />);
  return steps.map((milliseconds) => {
    act(() => jest.advanceTimersByTime(milliseconds));
    return container.textContent;
  });
}

test('starts as the true number, then eases out from zero over a second', () => {
  expect(textsAfter([0, 16, 496, 520], false)).toEqual(['100%', '0%', '75%', '100%']);
});

test('stands still under reduced motion', () => {
  expect(textsAfter([0, 16, 496], true)).toEqual(['100%', '100%', '100%']);
});

test('printing gets the true number', () => {
  expect(textsAfter([32], false)).not.toEqual(['100%']);
  act(() => void window.dispatchEvent(new Event('beforeprint')));
  act(() => jest.advanceTimersByTime(32));
  expect(document.body.textContent).toBe('100%');
});
