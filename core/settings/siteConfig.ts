import * as z from 'zod';
import { InputError } from '../problems/InputError';

const link = z.url({ protocol: /^https?$/, error: 'must be an http(s) address' });
const host = link.refine((url) => !url.endsWith('/'), 'must not end with a slash');
const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #4b3fd6');
const accent = z.object({ light: color, dark: color });
const hosts = z.object({
  api: host,
  cardData: host,
  console: host,
  marketing: host,
  transact: host,
});

const schema = z.object({
  /** As it reads in the middle of a sentence. */
  brand: z.string().trim().min(1, 'must not be empty'),
  /** Paths inside static/. */
  logo: z.string(),
  socialImage: z.string(),
  /** While true, reference and coverage pages say that they show sample content. */
  sampleContent: z.boolean(),
  colors: z.object({ 'user-link': accent, 'pay-link': accent }),
  links: z.object({ sourceCode: link, announcement: link, support: link }),
  hosts: z.object({ sandbox: hosts, production: hosts }),
});

export type SiteConfig = z.infer<typeof schema>;

export function checkSiteConfig(site: SiteConfig): void {
  const issue = schema.safeParse(site).error?.issues[0];
  if (issue) throw new InputError(`site.config.ts: ${issue.path.join('.')} ${issue.message}.`);
}
