// Plain HTTP, so that a test's proxy can answer for them.
export const liveHosts = {
  sandbox: 'http://try.bakery.example.com',
  production: 'http://api.bakery.example.com',
};
