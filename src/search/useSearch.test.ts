import { act, renderHook } from '@testing-library/react';
import { useSearch } from './useSearch';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function setUp() {
  const calls = [];
  const searcher = (query, signal) =>
    new Promise((resolve, reject) => {
      const settle = (how) => act(async () => how());
      calls.push({
        query,
        signal,
        answer: () => settle(() => resolve({ hits: [query] })),
        fail: () => settle(reject),
      });
    });
  const { result, rerender } = renderHook((props) => useSearch(props.query, props.searcher), {
    initialProps: { query: '', searcher },
  });
  function type(query, pause = 500) {
    rerender({ query, searcher });
    act(() => jest.advanceTimersByTime(pause));
  }
  return { calls, result, rerender, type };
}

test('searches 500 ms after the last key', () => {
  const { calls, result, type } = setUp();
  expect(result.current.status).toBe('initial');
  type('r', 499);
  type('ry', 499);
  expect([calls.length, result.current.status]).toEqual([0, 'loading']);
  type('ry', 1);
  expect(calls).toMatchObject([{ query: 'ry' }]);
});

test.each(['answer', 'fail'])('a late %s never replaces a newer answer', async (outcome) => {
  const { calls, result, type } = setUp();
  type('old');
  type('new');
  await calls[1].answer();
  await calls[0][outcome]();
  expect(calls[0].signal.aborted).toBe(true);
  expect(result.current).toMatchObject({ status: 'loaded', shown: { hits: ['new'] } });
});

test('an empty query returns to the initial state and forgets the answer', async () => {
  const { calls, result, type } = setUp();
  type('rye');
  await calls[0].answer();
  type('');
  expect(result.current).toEqual({ status: 'initial' });
  type('oat');
  expect(result.current).toEqual({ status: 'loading' });
});

test('a failure lasts until the query changes', async () => {
  const { calls, result, type } = setUp();
  type('rye');
  await calls[0].fail();
  expect(result.current.status).toBe('error');
  type('ryes');
  expect(result.current.status).toBe('loading');
});

test("another scope never shows the last scope's hits", async () => {
  const { calls, result, rerender, type } = setUp();
  type('rye');
  await calls[0].answer();
  rerender({ query: 'rye', searcher: () => new Promise(() => {}) });
  expect(result.current).toEqual({ status: 'loading' });
});
