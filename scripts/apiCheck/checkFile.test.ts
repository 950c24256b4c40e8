import path from 'node:path';
import { documentOf, save } from '../../core/openapi/fixtures/contracts';
import { contractWith, crud, like, object, text } from '../../core/resources/fixtures/api';
import { checkFile } from './checkFile';

const { paths } = contractWith(
  crud(object({ id: like('th_1'), name: text }), object({ name: text })),
).document;
const file = save(JSON.stringify(documentOf({ paths }), null, 1));

const overlayOf = (update, target = "$.paths['/things/{id}'].get") =>
  save(
    JSON.stringify(
      { overlay: '1.0.0', info: { title: 'Mends', version: '1' }, actions: [{ target, update }] },
      null,
      1,
    ),
  );

test('tells what is inferred, with overlays applied in order', async () => {
  const [off, on] = [overlayOf({ 'x-simulator': false }), overlayOf({ 'x-simulator': true })];
  expect((await checkFile(file, [on, off], true)).resources).toContain(
    '  GET /things/{id}: x-simulator turns it off.',
  );
  expect((await checkFile(file, [off, on], true)).resources).toContain(
    '  read    GET /things/{id}',
  );
});

test('finds a wrong x-simulator unasked, and names the file and line where it was written', async () => {
  const overlay = overlayOf({ 'x-simulator': { role: 'fetch' } });
  const { error } = await checkFile(file, [overlay]);
  expect(error).toContain(`${path.basename(overlay)}:11:`);
  expect(error).toContain('x-simulator of GET /things/{id} has no role "fetch"');
});

test('fails on an action that matches nothing', async () => {
  const { error } = await checkFile(file, [overlayOf({ summary: 'New' }, "$.paths['/gone']")]);
  expect(error).toContain('/gone');
});
