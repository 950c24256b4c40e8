import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import '../preferences/clientModule';
import { Platform, Platforms } from './Platforms';

test('choosing a platform marks its tab and is remembered', async () => {
  window.scrollBy = jest.fn();
  render(
    <Platforms>
      <Platform name="web webview">Browser</Platform>
      <Platform name="ios android react-native flutter">App</Platform>
    </Platforms>,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Flutter' }));
  expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Flutter');
  expect(localStorage.getItem('docs.platform')).toBe('flutter');
});

test('a missing platform is refused', () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const partial = (
    <Platforms>
      <Platform name="web">Browser</Platform>
    </Platforms>
  );
  expect(() => render(partial)).toThrow('needs each of web, ios');
});
