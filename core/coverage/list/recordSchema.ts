import * as z from 'zod';
import { didYouMean } from '../../problems/nearest';
import { limits, quoted } from './findings';

/** An object that names the nearest key for each one that it does not know. */
export function object<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  const unknown = (key: string): string =>
    `${quoted(key)} is unknown.${didYouMean(key.slice(0, 100), Object.keys(shape))}`;
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.slice(0, 5).map(unknown).join(' ')
        : 'must be an object.',
  });
}

const flag = z.boolean('must be true or false, without quotes.').optional();
const count = z.int('must be a whole number.').min(0, 'must not be negative.');
const text = z.string('must be text.');
const color = text.regex(/^#([\da-f]{3}){1,2}$/i, 'must be a colour such as #1a73e8.').nullish();

const tree = z.record(z.string(), z.unknown(), 'must be an object.');
const line = (given: z.ZodString): z.ZodString =>
  given
    .overwrite((typed) =>
      typed
        .normalize()
        .replace(/[\s\u200B]+/g, ' ')
        .trim(),
    )
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'holds a control character.');

export const noteSchema = line(text).max(limits.note, `is longer than ${limits.note} characters.`);

/** What the fields file decides, the trees of flags and notes, is checked against that. */
export const recordSchema = object({
  _id: text.regex(/^[^\s,]{1,250}$/, 'must be 1 to 250 characters, no space or comma.').optional(),
  name: line(
    z.string({ error: ({ input }) => (input === undefined ? 'is missing.' : 'must be text.') }),
  )
    .min(1, 'is empty.')
    .max(200, 'is longer than 200 characters.'),
  isDummy: flag,
  updatedAt: z.iso.date('must be a real date, as YYYY-MM-DD.').nullish(),
  branding: object({
    logo: object({
      url: text
        .regex(
          /^(\/(?![/\\])|https:\/\/|data:image\/)\S+$/,
          'must be a path on this site such as /img/logo.svg, an https address or a data:image URL.',
        )
        .nullish(),
      backgroundColor: color,
    }).optional(),
    color,
  }).optional(),
  capabilities: tree.optional(),
  coverage: tree.optional(),
  publicNote: noteSchema.nullish(),
  publicFieldNotes: tree.optional(),
  analysis: object({
    stats: object({
      percentFieldsSupported: count.max(100, 'must not exceed 100.').optional(),
      supportedFieldCount: count.optional(),
      totalFieldCount: count.min(1, 'must be at least 1.').optional(),
    }).optional(),
  }).optional(),
});

export type GivenRecord = z.infer<typeof recordSchema>;
