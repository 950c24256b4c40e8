import { carriedInto, missingBefore, succeeded } from './guide';

const user = [{ input: 'user', in: 'path', name: 'user', example: 'user-1' }];
const taking = (step, output) => [{ step, output, in: 'path', name: output, example: 'shown' }];
const page = [
  { step: 'token', isWrite: true, inputs: user },
  { step: 'signIn', isWrite: true, takes: taking('token', 'token') },
  { step: 'find', inputs: user },
  { step: 'check', takes: taking('find', 'task') },
].map((step) => ({ workflow: 'w', inputs: [], takes: [], gives: [], ...step }));
const [token, signIn, find, check] = page;

const start = { inputs: {}, done: {} };
const run = (guides, step, outputs = { token: 't', task: 'k' }) => ({
  ...guides,
  done: { ...guides.done, ...succeeded(step, page, guides, outputs) },
});
const after = (steps, guides = start) => steps.reduce((all, step) => run(all, step), guides);
const asAlice = (guides) => ({ ...guides, inputs: { 'w user': { value: 'alice', typedIn: '' } } });

test('an input and an answer both flow into a later step', () => {
  const guides = after([token, signIn, find], asAlice(start));
  expect(carriedInto(find, guides)).toMatchObject([{ value: 'alice' }]);
  expect(carriedInto(check, guides)).toMatchObject([{ value: 'k' }]);
  expect(missingBefore(check, page, guides)).toBeUndefined();
});

test('the first step that is missing is named, however far back it lies', () => {
  expect(missingBefore(check, page, start)).toBe('token');
  expect(missingBefore(check, page, after([token, find]))).toBe('signIn');
  expect(missingBefore(check, page, after([token, find, signIn]))).toBe('find');
});

test('a changed input asks for the steps again, and a repeated step does not', () => {
  const guides = after([token, signIn, find]);
  expect(missingBefore(check, page, run(guides, token, { token: 'new' }))).toBeUndefined();
  expect(missingBefore(check, page, asAlice(guides))).toBe('token');
  expect(missingBefore(check, page, run(asAlice(guides), token))).toBe('signIn');
});

test('an answer without the output does not count', () => {
  expect(missingBefore(check, page, run(after([token, signIn]), find, {}))).toBe('find');
});
