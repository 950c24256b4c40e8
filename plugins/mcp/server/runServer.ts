import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Command, InvalidArgumentError } from 'commander';
import * as z from 'zod';
import { longestQuery } from '../../../core/search/answer';
import { mostCharacters, readPage } from './readPage';
import { searchDocs } from './searchDocs';
import { Site, type DocsSite } from './Site';

const annotations = { readOnlyHint: true, openWorldHint: false };

const answer = (text: string): { content: { type: 'text'; text: string }[] } => ({
  content: [{ type: 'text', text }],
});

function createServer({ brand, products }: DocsSite, site: Site): McpServer {
  const server = new McpServer(
    { name: 'docs', version: '1.0.0' },
    {
      instructions: `The developer docs of ${brand}. Search first, and then read only the hit that you need. ${site.url}skill.md says how to try code on the simulator.`,
    },
  );
  server.registerTool(
    'search_docs',
    {
      description: `Searches the guides, operations, fields, events and error codes of ${brand}.`,
      annotations,
      inputSchema: z.object({
        query: z
          .string()
          .min(1)
          .describe(`A few words, a name or a path. The first ${longestQuery} characters count.`),
        product: z.string().optional().describe('Searches only this product and what it shares.'),
        version: z.string().optional().describe('An older version of that product.'),
        page: z.int().min(1).optional(),
      }),
    },
    async (search) => answer(await searchDocs(site, products, search)),
  );
  server.registerTool(
    'read_page',
    {
      description: `Reads a page as Markdown, ${mostCharacters} characters at a time. With an anchor, it reads only that section, operation or event.`,
      annotations,
      inputSchema: z.object({
        url: z.string().max(2000).describe('An address from search_docs or from a page.'),
        offset: z.int().min(0).optional(),
      }),
    },
    async ({ url, offset }) => answer(await readPage(site, url, offset)),
  );
  server.registerTool(
    'list_products',
    { description: 'Lists the products and their versions.', annotations },
    () => {
      const lines = products.map(({ name, landing, versionLabel = 'current', frozen }) => {
        const older = frozen.length > 0 ? `; older: ${frozen.join(', ')}` : '';
        return `${name} (version: ${versionLabel}${older}): ${site.url}${landing.slice(1)}`;
      });
      return answer(lines.join('\n') || `One contract: ${site.url}`);
    },
  );
  return server;
}

function parseSite(value: string): string {
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new InvalidArgumentError(
      'Give the address of the docs, such as https://docs.example.com.',
    );
  }
  const { origin, pathname } = new URL(value);
  return `${origin}${pathname.replace(/\/+$/, '')}/`;
}

export function runServer(docs: DocsSite): void {
  const published = URL.canParse(docs.url) ? docs.url : undefined;
  void new Command('node mcp.mjs')
    .description(
      'Lets a coding assistant search and read the docs. It speaks MCP on standard input and output.',
    )
    // A site that was built with no address knows only its path.
    .requiredOption('--site <url>', 'where the docs are', parseSite, published)
    .action(({ site }: { site: string }) => {
      serveStdio(() => createServer(docs, new Site(site, published ?? site)));
    })
    .parseAsync();
}
