import { contractOf, json, render } from '../fixtures/contracts';

const text = (example, more) => ({ type: 'string', example, ...more });
const object = (properties, required) => ({ type: 'object', properties, required });
const file = object({
  id: text('f-1'),
  name: text('Old.pdf'),
  state: { enum: ['ready'] },
  folder: object({ id: text('d-1') }),
});

async function answerOf(answer) {
  const sent = { name: text('New.pdf'), state: text('odd'), folder: object({ id: text('d-2') }) };
  const put = {
    parameters: [{ name: 'file_id', in: 'path', required: true, schema: text('f-2') }],
    requestBody: json(object(sent, Object.keys(sent))),
    responses: { 200: { description: 'Ok.', ...answer } },
  };
  const $ = render(await contractOf({ paths: { '/files/{file_id}': { put } } }));
  return JSON.parse($('[data-kind=example] pre').text());
}

test('a made-up answer has the id and the fields that its request sent, where they fit', async () => {
  const expected = { id: 'f-2', name: 'New.pdf', state: 'ready', folder: { id: 'd-2' } };
  expect(await answerOf(json(file))).toEqual(expected);
  expect(await answerOf(json(object({ file })))).toEqual({ file: expected });
});

test("the contract's own answer stays as it is", async () => {
  const example = { id: 'f-9', name: 'Own.pdf' };
  expect(await answerOf(json(file, { example }))).toEqual(example);
  expect(await answerOf(json({ ...file, example }))).toEqual(example);
});
