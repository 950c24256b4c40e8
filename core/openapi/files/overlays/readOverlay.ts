import type { Document } from '@redocly/openapi-core';
import * as z from 'zod';
import { InputError } from '../../../problems/InputError';
import { didYouMean } from '../../../problems/nearest';
import type { LocalResolver } from '../LocalResolver';
import { showLocation } from '../Origins';

const fields = {
  target: z.string('needs a target, which is a JSONPath such as "$.info"'),
  description: z.unknown().optional(),
  update: z.unknown().optional(),
  copy: z.string('copy must be a JSONPath').optional(),
  remove: z.boolean('remove must be true or false').optional(),
  'x-optional': z.boolean('x-optional must be true or false').optional(),
};

// The library passes over a misspelt field in silence, and would publish what was to be removed.
const action = z.looseObject(fields, 'must be an object').superRefine((given, context) => {
  const known = Object.keys(fields);
  const unknown = Object.keys(given).find((key) => !known.includes(key) && !key.startsWith('x-'));
  if (unknown) context.addIssue(`has no field "${unknown}".${didYouMean(unknown, known)}`);
  else if ([given.update, given.copy, given.remove].every((one) => one === undefined))
    context.addIssue('needs update, copy or remove');
});

const version = 'An overlay begins with "overlay: 1.0.0" or "overlay: 1.1.0"';
const overlay = z.looseObject(
  {
    overlay: z.string(version).regex(/^1\.[01]\.\d+$/, version),
    actions: z.array(action, 'An overlay needs a list of actions'),
  },
  version,
);

export interface Overlay extends Document {
  parsed: z.output<typeof overlay>;
}

export async function readOverlay(file: string, resolver: LocalResolver): Promise<Overlay> {
  const document = (await resolver.resolveDocument(null, file, true)) as Document;
  const { error } = overlay.safeParse(document.parsed);
  if (!error) return document as Overlay;
  const lines = error.issues.map(({ path, message }) => {
    const place = showLocation({ source: document.source, pointer: `#/${path.join('/')}` });
    const subject = /^(needs|has|must)/.test(message) ? 'This action ' : '';
    return `${place}: ${subject}${message}`.replace(/[^.?]$/, '$&.');
  });
  throw new InputError(lines.join('\n'));
}
