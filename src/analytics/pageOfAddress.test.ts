import { pageOfAddress } from './pageOfAddress';

describe.each(['/', '/portal/'])('under %s', (baseUrl) => {
  const routes = [
    { path: baseUrl, exact: true },
    { path: baseUrl, routes: [{ path: `${baseUrl}guides/First`, exact: true }] },
    { path: '*' },
  ];

  test.each([
    ['', '/'],
    ['index.html', '/'],
    ['guides/First', '/guides/First'],
    ['GUIDES/first/', '/guides/First'],
    ['guides/First.html', '/guides/First'],
    ['guides', '/404'],
    ['guides/First/jo@example.com', '/404'],
    ['%E0%A4%A', '/404'],
  ])('%j is the page %s', (address, page) => {
    expect(pageOfAddress(baseUrl + address, routes, baseUrl)).toBe(page);
  });
});
