import * as z from 'zod';
import { InputError } from '../../core/problems/InputError';
import { orFile, routeSetting, settings, siteShape } from '../../core/settings/siteConfig';

/** What stands for an API in file names and in a block's `contract`. */
export const idOf = (route: string): string =>
  (route.toLowerCase().match(/[a-z\d]+/g) ?? ['api']).join('-').replace(/^\d/, 'api-$&');

const file = z.string('must be a file').min(1);
const overlay = orFile(settings({ file, optional: z.boolean().default(false) }));

const api = settings({
  /** An OpenAPI or Swagger file, from the site's folder. */
  contract: file,
  overlays: z.array(overlay, 'must be a list of files').default([]),
  /** Where its reference is served. */
  route: routeSetting.default('/api'),
  /** By default, the contract's title. */
  name: z.string().optional(),
  splitReference: z.boolean().optional(),
});

const schema = settings({
  apis: z
    .array(api, 'must be a list such as [{ contract: "openapi.yaml" }]')
    .min(1, 'must list an API')
    .refine(
      (apis) => new Set(apis.map(({ route }) => idOf(route))).size === apis.length,
      'must each have a route of their own, with other letters or digits',
    ),
  sampleLanguages: siteShape.sampleLanguages,
  contractFolders: siteShape.contractFolders,
  publishedExtensions: siteShape.publishedExtensions,
  liveRequests: siteShape.liveRequests,
  strictContracts: z.boolean().default(false),
});

export type Options = z.input<typeof schema>;

export type CheckedOptions = z.output<typeof schema>;

export function checkOptions(options: unknown): CheckedOptions {
  const { data, error } = schema.safeParse(options);
  if (data) return data;
  throw new InputError(
    error.issues
      .map(({ path, message }) => `provider-docs/preset: ${path.join('.') || 'it'} ${message}`)
      .join('\n'),
  );
}
