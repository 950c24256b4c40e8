import { render, screen } from '@testing-library/react';
import { Coloured } from './Coloured';

const answerOf = (count) =>
  JSON.stringify(
    Array.from({ length: count }, (_, index) => `item ${index}`),
    null,
    2,
  );

test('a long answer is whole at once, and its last lines get their colours later', async () => {
  const text = answerOf(200);
  const { container } = render(<Coloured text={text} />);
  expect(container.textContent).toBe(text);
  expect(screen.getByText('"item 0"').className).toBe('s');
  expect(screen.queryByText('"item 199"')).toBeNull();

  expect((await screen.findByText('"item 199"', {}, { timeout: 4000 })).className).toBe('s');
  expect(container.textContent).toBe(text);
});
