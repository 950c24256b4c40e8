import { apiWith, array, object, text } from './fixtures/api';

const type = 'application/octet-stream';
const download = { responses: { 200: { description: 'It.', content: { [type]: {} } } } };

describe('an upload', () => {
  test('of bytes is given back', async () => {
    const file = object({ id: text, fileName: text });
    const { get, send } = apiWith({
      'GET /files': { gives: array(file) },
      'PUT /files/{fileName}': { type, takes: text, gives: file },
      'GET /files/{fileName}': download,
    });
    await send('PUT /files/a.txt', 'Café');
    expect((await send('GET /files/a.txt')).raw).toBe('Café');
    expect(await get('/files')).toContainEqual(expect.objectContaining({ fileName: 'a.txt' }));
  });

  test('in a form names its record, and is given back below it', async () => {
    const file = object({ id: text, filename: text, purpose: text });
    const takes = object({ file: { ...text, format: 'binary' }, purpose: text });
    const { post, send } = apiWith({
      'POST /files': { type: 'multipart/form-data', takes, gives: file },
      'GET /files/{id}': { gives: file },
      'GET /files/{id}/content': download,
    });
    const form = new FormData();
    form.set('file', new File(['Café'], 'menu.txt'));
    form.set('purpose', 'lunch');
    const made = await post('/files', form);
    expect(made).toMatchObject({ filename: 'menu.txt', purpose: 'lunch' });
    expect((await send(`GET /files/${made.id}/content`)).raw).toBe('Café');
    expect((await send('GET /files/nope/content')).status).toBe(404);
  });
});
