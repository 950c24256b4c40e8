import * as z from 'zod';
import { InputError } from '../../core/problems/InputError';
import { overlaySetting, routeSetting, settings, siteShape } from '../../core/settings/siteConfig';

const api = settings({
  /** An OpenAPI or Swagger file, from the site's folder. */
  contract: z.string('must be a file').min(1),
  overlays: z.array(overlaySetting).default([]),
  /** Where its reference is served. */
  route: routeSetting.default('/api'),
  /** By default, the contract's title. */
  name: z.string().optional(),
  splitReference: z.boolean().optional(),
});

const schema = settings({
  apis: z
    .array(api, 'must be a list such as [{ contract: "openapi.yaml" }]')
    .min(1, 'must list an API'),
  sampleLanguages: siteShape.sampleLanguages,
  liveRequests: siteShape.liveRequests,
  strictContracts: z.boolean().default(false),
});

export type Options = z.input<typeof schema>;

export function checkOptions(options: unknown): z.output<typeof schema> {
  const { data, error } = schema.safeParse(options);
  if (data) return data;
  throw new InputError(
    error.issues
      .map(({ path, message }) => `provider-docs/preset: ${path.join('.') || 'it'} ${message}`)
      .join('\n'),
  );
}
