import { backlogLimit, storeBacklog, takeBacklog } from './backlog';

const eventAt = (time) => ({ name: 'Home', properties: { time } });

test('the backlog keeps the newest events of several pages, and is taken once', () => {
  const events = Array.from({ length: backlogLimit + 5 }, (_, time) => eventAt(time));
  storeBacklog('token', events.slice(0, 100));
  storeBacklog('token', events.slice(100));

  expect(takeBacklog('token')).toEqual(events.slice(5));
  expect(localStorage).toHaveLength(0);
});

test.each(['{', '7', 'null', '[null, 7, {"name": "Home"}]'])('rubbish %j is dropped', (text) => {
  localStorage.setItem('docs.analytics.backlog.token', text);
  expect(takeBacklog('token')).toEqual([]);
  expect(localStorage).toHaveLength(0);
});
