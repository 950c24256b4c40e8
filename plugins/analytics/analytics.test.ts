import { InputError } from '../../core/problems/InputError';
import analyticsPlugin from './index';
import { readSettings } from './readSettings';

describe('readSettings', () => {
  test.each([{}, { MIXPANEL_TOKEN: ' ' }, { MIXPANEL_HOST: 'https://events.example.com' }])(
    'is off for %j',
    (env) => expect(readSettings(env)).toBeUndefined(),
  );

  test('leaves the host to the library when none is given', () => {
    const env = { MIXPANEL_TOKEN: ' abc123\r\n', MIXPANEL_HOST: '' };
    expect(readSettings(env)).toStrictEqual({ token: 'abc123' });
  });

  test.each([
    ['https://events.example.com', 'https://events.example.com'],
    ['https://events.example.com/', 'https://events.example.com'],
    [' HTTPS://Events.Example.com//\r', 'https://events.example.com'],
    ['https://example.com/proxy', 'https://example.com/proxy'],
    ['https://example.com/proxy/', 'https://example.com/proxy'],
    ['http://localhost:8123/', 'http://localhost:8123'],
    ['http://track', 'http://track'],
  ])('reads the host %j', (given, host) => {
    expect(readSettings({ MIXPANEL_TOKEN: 'a', MIXPANEL_HOST: given })?.host).toBe(host);
  });

  test.each([
    ['events.example.com', 'Give an address like'],
    ['localhost:8123', 'Give an address like'],
    ['ftp://example.com', 'Give an address like'],
    ['https://example.com/?a=1', 'with no query'],
    ['https://example.com/#a', 'with no query'],
    ['https://example.com/track/', 'Remove /track'],
  ])('refuses the host %j', (given, advice) => {
    const read = () => readSettings({ MIXPANEL_TOKEN: 'a', MIXPANEL_HOST: given });
    expect(read).toThrow(InputError);
    expect(read).toThrow(`MIXPANEL_HOST is "${given}"`);
    expect(read).toThrow(advice);
  });

  test.each([
    ['MIXPANEL_TOKEN', '"hunter2"'],
    ['MIXPANEL_TOKEN', 'hunter2; path=/'],
    ['MIXPANEL_TOKEN', 'hunter2'.repeat(20)],
    ['MIXPANEL_HOST', 'https://me:hunter2@example.com'],
  ])('refuses %s of %j without repeating it', (name, value) => {
    const read = () => readSettings({ MIXPANEL_TOKEN: 'a', [name]: value });
    expect(read).toThrow(name);
    expect(read).not.toThrow('hunter2');
  });
});

test('without a token the plugin adds nothing to the site', () => {
  expect(analyticsPlugin({ siteDir: '/site' }, { env: {} })).toEqual({
    name: 'analytics',
    configureWebpack: expect.any(Function),
  });
});
