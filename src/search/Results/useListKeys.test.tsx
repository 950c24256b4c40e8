import { fireEvent, render, screen } from '@testing-library/react';
import { useRef } from 'react';
import { optionId } from './HitList';
import { useListKeys } from './useListKeys';

function List({ isPartial, onChoose }) {
  const [input, awaitedRef] = [useRef(null), useRef(undefined)];
  const list = { query: 'a', status: 'loaded', isOpen: true, count: 1, active: 0, point() {} };
  useListKeys(input, { ...list, isPartial, awaitedRef });
  return (
    <>
      <input ref={input} />
      <button id={optionId(0)} onClick={onChoose} />
    </>
  );
}

test('Enter waits until the whole index has come', () => {
  const onChoose = jest.fn();
  const { rerender } = render(<List isPartial onChoose={onChoose} />);
  fireEvent.keyDown(screen.getByRole('textbox'), { key: 'Enter' });
  expect(onChoose).not.toHaveBeenCalled();
  rerender(<List isPartial={false} onChoose={onChoose} />);
  expect(onChoose).toHaveBeenCalledTimes(1);
});
