import { lostAddresses } from './lostAddresses';
import { readRedirects } from '../../core/redirects/readRedirects';
import { parseRoutes } from './routeList';

const built = parseRoutes('/api\n#get-one --body\n#get-one--body-owner-*\n#errors\n/new\n#setup');

test.each([
  ['additions', '/api\n#errors', {}, []],
  ['a field of a left-out object', '/api\n#get-one --body-owner-name', {}, []],
  ['a removed page', '/old\n#setup', {}, ['/old']],
  ['a removed field', '/api\n#get-one --body --query', {}, ['/api#get-one--query']],
  ['a moved page', '/old\n#setup', { '/old': '/new' }, []],
  ['a moved page that lost an anchor', '/old\n#intro', { '/old': '/new' }, ['/old#intro']],
  [
    'an anchor renamed in a move',
    '/old\n#intro',
    { '/old': '/new', '/new#intro': '/new#setup' },
    [],
  ],
  ['a page that became a section', '/old\n#intro', { '/old': '/new#setup' }, []],
  ['a page that left the site', '/old\n#intro', { '/old': 'https://www.example.com/a' }, []],
  ['a redirect to nowhere', '/api\n#a', { '/api#a': '/new#b' }, ['/api#a']],
  ['a renamed operation', '/api\n#get --body', { '/api#get*': '/api#get-one*' }, []],
  [
    'one that lost a field too',
    '/api\n#get --query',
    { '/api#get*': '/api#get-one*' },
    ['/api#get--query'],
  ],
  ['a retired operation', '/api\n#put --body', { '/api#put*': '/new#setup' }, []],
  [
    'a narrower rule',
    '/api\n#put --body',
    { '/api#put*': '/new#none', '/api#put--*': '/new' },
    ['/api#put'],
  ],
])('%s', (_name, published, redirects, lost) => {
  expect(lostAddresses(parseRoutes(published), built, redirects)).toEqual(lost);
});

test.each([
  [{ old: '/new' }, "'old': the old address must be a path"],
  [{ '/old/': '/new' }, 'no final slash'],
  [{ '/../old': '/new' }, 'must be a path'],
  [{ '/old': 'new' }, "'new' must be a URL"],
  [{ '/a#b': '/a#c*' }, 'ends in *'],
  [{ '/a#b': '/a#b' }, 'leads to itself'],
  [{ '/a': '/b', '/b': '/c' }, 'Point straight at its new place, /c'],
  [{ '/a#b*': '/a#c*', '/a#c*': '/a#b*' }, 'is redirected too'],
  [{ '/a': '/b', '/a#x': '/b#y' }, 'Write it under /b'],
])('redirects.ts may not hold %j', (redirects, message) => {
  expect(() => readRedirects(redirects)).toThrow(message);
});
