import { load } from 'cheerio';
import { runners, startMock } from '../support/samples';
import { builtHtml, expect, test } from '../support/test';

let mock;
test.beforeAll(async () => (mock = await startMock()));
test.afterAll(() => mock.stop());

for (const route of ['/guides/get-started', '/paylink/guides/get-started']) {
  test(`following ${route} gives the answers that it shows`, async ({ site }) => {
    const $ = load(builtHtml(site.dir, route));
    const frames = $('.code:not([data-kind=code])')
      .toArray()
      .map((frame) => $(frame));
    const answers = [];
    for (const [index, frame] of frames.entries()) {
      if (frame.attr('data-kind') !== 'request') continue;
      const { stdout } = await runners.curl.run([frame.find('[data-for-language=curl]').text()], {
        API_BASE_URL: mock.urls.userlink,
      });
      const shown = frames[index + 1];
      expect(shown.attr('data-sample')).toBe(frame.attr('data-sample'));
      expect(JSON.parse(stdout)).toEqual(JSON.parse(shown.find('pre').text()));
      answers.push(stdout);
    }
    expect(answers.join()).toMatch(/publicToken[^]*"status":"completed"/);
    expect(answers.join()).toContain('"status":"failed"');
  });
}

for (const state of ['queued', 'processing', 'completed', 'failed']) {
  test(`Prefer: example=${state} makes the mock answer with that state`, async ({ request }) => {
    const headers = { 'x-public-token': 'any', prefer: `example=${state}` };
    const answer = await request.get(`${mock.urls.userlink}/task/65f0a2e97be2d90013a4c8d2/status`, {
      headers,
    });
    expect((await answer.json()).data.task.status).toBe(state);
  });
}
