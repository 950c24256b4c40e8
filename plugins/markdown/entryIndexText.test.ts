import { entryIndexText } from './llmsText';

test("an assistant's index of a reference has the sidebar's groups", () => {
  const placed = (group, title, target) => ({
    group,
    path: `/api/${title}`,
    entry: { kind: 'operation', method: 'get', title, target },
  });
  const entries = [
    placed('Vans', 'a', '/vans'),
    placed('Vans', 'b', '/vans/{id}'),
    placed('Racks', 'c', '/racks'),
  ];
  expect(entryIndexText({ title: 'API' }, entries, '').match(/^(## .*|- \[\w\])/gm)).toEqual([
    '## Vans',
    '- [a]',
    '- [b]',
    '## Racks',
    '- [c]',
  ]);
});
