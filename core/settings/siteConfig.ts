import * as z from 'zod';
import { valuesOf, type PreferenceValue } from '../preferences/preferences';
import { InputError } from '../problems/InputError';
import { didYouMean } from '../problems/nearest';
import type { DocusaurusSettings } from './docusaurusSettings';

/** An object that names the nearest setting for one that it does not know. */
export function settings<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has no setting "${issue.keys[0]}".${didYouMean(issue.keys[0] ?? '', Object.keys(shape))}`
        : undefined,
  });
}

const text = z.string('must be text').trim().min(1, 'must not be empty');
const link = z.url({ protocol: /^https?$/, error: 'must be an http(s) address' });
const host = link.refine((url) => !url.endsWith('/'), 'must not end with a slash');
const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #4b3fd6');
const route = text.regex(
  /^(\/|(\/[^\s/#?]+)+)$/,
  'must be a path such as /guides, with no final slash',
);
const address = text.regex(
  /^(\/[^\s/#?]+)+(#[^\s#]+)?$/,
  'must be a path such as /guides/webhooks or /reference/api#errors',
);
const file = text
  .overwrite((name) => name.replace(/^\.\/|\/$/g, ''))
  .regex(/^(?!\/|\.\.?(\/|$))[^\\]+$/, 'must be a path inside the project, with forward slashes');

export const slugPattern = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const slug = text.regex(slugPattern, 'must be lower-case letters and digits, joined by hyphens');

/** A file's name is short for `{ file }`. A union would blur the messages of a mistake inside. */
export function orFile<Whole extends z.ZodType>(
  whole: Whole,
): z.ZodType<z.output<Whole>, string | z.input<Whole>> {
  return z.preprocess(
    (given) => (typeof given === 'string' ? { file: given } : given),
    whole,
  ) as never;
}

const overlay = orFile(settings({ file, optional: z.boolean().default(false) }));
const contract = orFile(
  settings({ file, overlays: z.array(overlay, 'must be a list of files').default([]) }),
);
const contracts = z.preprocess(
  (given: z.input<typeof contract> | z.input<typeof contract>[]) => [given].flat(),
  z.array(contract).min(1, 'must list a contract'),
);

const product = settings({
  id: slug,
  name: text,
  slug: slug.optional(),
  folder: file.optional(),
  route: route.optional(),
  alsoOwns: z.array(route).default([]),
  alsoUses: z.array(address).default([]),
  /** The page that readers of a frozen version are pointed to. */
  migrationGuide: route.optional(),
  /** Whether each operation and event gets a page. By default, the size of the contract decides. */
  splitReference: z.boolean().optional(),
  landing: route.optional(),
  apiReference: route.optional(),
  eventReference: route.optional(),
  contract: contracts.optional(),
  versionLabel: text.default('Current'),
  accent: settings({ light: color, dark: color }).default({ light: '#4b3fd6', dark: '#a9a3ff' }),
  art: z.enum(['code', 'statement', 'card']).default('code'),
  isNew: z.boolean().default(false),
  subject: text.optional(),
  summary: text.optional(),
  offerings: z.array(settings({ name: text, purpose: text, path: text })).default([]),
  announcement: settings({
    text,
    href: z.union([link, address], 'must be an http(s) address, or a path such as /guides/news'),
  }).optional(),
  coverage: settings({ summary: text }).optional(),
});

type Language = PreferenceValue<'language'>;
const language = z
  .string('must be text')
  .toLowerCase()
  .pipe(z.enum(valuesOf('language'), `must be one of ${valuesOf('language').join(', ')}`));

/** One variable font, or a file for each weight. */
const font = z.preprocess(
  (given: string | Record<string, string>) =>
    typeof given === 'string' ? { '100 900': given } : given,
  z.record(
    z.string().regex(/^\d{3}( \d{3})?$/),
    file,
    "must be a file, or files by weight such as { 400: 'fonts/a.woff2' }",
  ),
);

const hosts = z.record(z.string(), host).default({});

const schema = settings({
  /** As it reads in the middle of a sentence. */
  brand: text,
  /** Paths inside static/. */
  logo: z.string(),
  darkLogo: text.optional(),
  /** A picture of the whole name, which the header and footer show in place of logo and brand. */
  wordmark: text.optional(),
  darkWordmark: text.optional(),
  favicon: text.optional(),
  fonts: settings({ text: font.optional(), code: font.optional() }).prefault({}),
  socialImage: z.string().optional(),
  /** While true, reference and coverage pages say that they show sample content. */
  sampleContent: z.boolean().default(false),
  /** While true, a mistake in a contract stops the build even if the contract could be shown. */
  strictContracts: z.boolean().default(true),
  /** Folders outside the project that a contract's $refs may lead into. */
  contractFolders: z.array(text, 'must be a list of folders').default([]),
  /** Extensions that the downloads keep, besides those that the pages show. */
  publishedExtensions: z
    .array(text.regex(/^x-/i, 'must begin with x-'), 'must be a list of names')
    .default([]),
  /** The languages of request samples. Pages, search and Markdown copies show the first. */
  sampleLanguages: z
    .array(language, 'must be a list of languages')
    .min(1, 'must list a language')
    .transform((ids) => [...new Set(ids)] as [Language, ...Language[]])
    .prefault(valuesOf('language')),
  /** Lets a reader send a request from the page to the real API. */
  liveRequests: z.boolean().default(false),
  products: z.array(product).min(1, 'must list a product'),
  home: settings({
    title: text.default('Build with %brand%'),
    lead: text.default('Guides, references and requests that you can run.'),
    description: text.default('Guides and API references for building with %brand%.'),
  }).prefault({}),
  search: settings({
    synonyms: z.array(z.array(text).min(2, 'must list at least two words')).default([]),
  }).prefault({}),
  /** Words that recur in pages and contracts, such as a package's name. */
  names: z
    .record(z.string().regex(/^\w+$/), text, 'must be texts under keys of letters, digits and _')
    .default({}),
  links: z.record(z.string(), link).default({}),
  hosts: settings({ sandbox: hosts, production: hosts }).prefault({}),
  /** Where the portal's own files are kept. With it, pages show "Edit this page". */
  repository: link.optional(),
  /** Docusaurus checks these itself. */
  docusaurus: z
    .custom<DocusaurusSettings>(
      (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
      'must be an object of Docusaurus settings',
    )
    .optional(),
});

/** For the preset's options, which are checked alike. */
export const [siteShape, routeSetting] = [schema.shape, route];

/** What site.config.ts exports. manual/settings.md explains each setting. */
export type SiteConfig = z.input<typeof schema>;

export type CheckedSite = z.output<typeof schema>;

/** Fills in the defaults, or fails with every mistake. */
export function checkSiteConfig(site: unknown): CheckedSite {
  const { data, error } = schema.safeParse(site);
  if (data) return data;
  const lines = error.issues.map(({ path, message }) =>
    `site.config.ts: ${path.join('.') || 'site'} ${message}`.replace(/[^.?]$/, '$&.'),
  );
  throw new InputError(lines.join('\n'));
}
