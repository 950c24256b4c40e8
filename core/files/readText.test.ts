import { loadContract } from '../openapi/files/loadContract';
import { save } from '../openapi/fixtures/contracts';

const text = 'openapi: 3.1.0\ninfo: { title: "Prices in €", version: "1" }\npaths: {}\n';

test.each(
  Object.entries({
    'UTF-8 with a BOM and CRLF': Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
    'UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'Windows-1252': Buffer.from(text.replace('€', '\x80'), 'latin1'),
  }),
)('a contract in %s reads as a clean one', async (_name, bytes) => {
  expect((await loadContract(save(bytes))).document.info.title).toBe('Prices in €');
});
