import { readFileSync } from 'node:fs';
import path from 'node:path';
import { eventNames, siteProperties } from './events';
import { libraryProperties } from './mixpanelClient';

const manual = readFileSync(path.join(__dirname, '../../manual/analytics.md'), 'utf8');

test('the manual lists every event and every property that can be sent', () => {
  const names = [...Object.entries(eventNames).flat(), ...siteProperties, ...libraryProperties];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
