import { enclosingAnchors } from './enclosingAnchors';

test("a field's anchor leads out to its entry, and no further", () => {
  expect(enclosingAnchors('#ship__moor-ship--body-crew-name')).toEqual([
    '#ship__moor-ship--body-crew',
    '#ship__moor-ship--body',
    '#ship__moor-ship',
  ]);
});

test("a heading's anchor lies under no other", () => {
  expect(enclosingAnchors('#errors-and-retries')).toEqual([]);
});
