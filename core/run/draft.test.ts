import { withBody, withParameters } from '../openapi/requests/fixtures/operations';
import { describeRunnable } from './describeRunnable';
import { compose, jsonMistake } from './draft';
import { withOwnValues, writeSample } from './writeSample';

test('an emptied part of the path is named', () => {
  const id = { name: 'id', in: 'path', example: 'a' };
  const runnable = describeRunnable(...withParameters([id], { path: '/a/{id}' }), {});
  expect(compose(runnable, { parameters: { 'path id': '' } }).obstacles).toEqual({
    'path id': 'id is required.',
  });
});

test('broken JSON is located', () => {
  expect(jsonMistake('{\n  "a": 1\n  "b": 2\n}')).toMatch(/at line 3, column 3\. Comma/);
  expect(jsonMistake('{"a": 1}')).toBeUndefined();
});

const runnable = describeRunnable(...withBody('application/json', { example: {} }), {});

test("an added header takes the place of the sample's own, and a line without a name is refused", () => {
  const { request } = compose(runnable, {
    headers: 'content-type: text/plain\n\nPrefer: code=404',
  });
  expect(request.headers).toEqual([
    ['content-type', ['text/plain']],
    ['Prefer', ['code=404']],
  ]);
  expect(compose(runnable, { headers: 'code=404' }).obstacles).toHaveProperty('headers');
});

test('what is typed stays text in the sample', () => {
  const { request } = compose(runnable, { body: '{"a": "<img src=x> &lt;"}' });
  expect(writeSample(request, 'curl')).toContain('&lt;img src=x&gt; &amp;lt;');
});

test("the reader's value replaces an example only where it is a whole word of the text", () => {
  const html = '<span class="user-1">&quot;user-1&quot; user-10 /user-1.</span>';
  expect(withOwnValues(html, new Map([['user-1', 'alice']]))).toBe(
    '<span class="user-1">&quot;alice&quot; user-10 /alice.</span>',
  );
});
