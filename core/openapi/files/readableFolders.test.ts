import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { documentOf, folder, save } from '../fixtures/contracts';
import { loadContract } from './loadContract';

const outside = save('Private words.', 'outside/private.txt');
save('Shared words.', 'repository/texts/about.md');
save('KEY=1', 'repository/.env.local');
save('', 'repository/.git/HEAD');
symlinkSync(outside, path.join(folder, 'repository/texts/link.md'));

async function descriptionFrom($ref, options) {
  const info = { title: 'Shop', version: '1', description: { $ref } };
  const file = save(JSON.stringify(documentOf({ info })), 'repository/openapi/shop.yaml');
  return (await loadContract(file, options)).document.info.description;
}

test("a $ref may lead anywhere in the contract's repository", async () => {
  expect(await descriptionFrom('../texts/about.md')).toBe('Shared words.');
});

test.each(['../../outside/private.txt', outside, '../texts/link.md'])(
  '%s is refused',
  async (file) => {
    await expect(descriptionFrom(file)).rejects.toThrow(
      /shop\.yaml:1:.* lies outside .*contractFolders/,
    );
  },
);

test('a file of secrets is refused inside the repository too', async () => {
  await expect(descriptionFrom('../.env.local')).rejects.toThrow('may hold secrets');
});

test('the owner can name a folder, in the settings or in the environment', async () => {
  const folders = [path.dirname(outside)];
  expect(await descriptionFrom(outside, { folders })).toBe('Private words.');
  jest.replaceProperty(process, 'env', { CONTRACT_FOLDERS: folders[0] });
  expect(await descriptionFrom(outside)).toBe('Private words.');
});
