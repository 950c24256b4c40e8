import { stringifyJson } from '../contract/json';
import type { Contract, MediaType } from '../contract/types';
import { encodeBody } from './bodies/encodeBody';
import type { Example } from './listExamples';
import { essenceOf, kindOf, type MediaKind } from './mediaTypes';

export interface ExampleText {
  text: string;
  /** Prism's name for the language, or `text`. */
  grammar: string;
}

const grammars: Partial<Record<MediaKind, string>> = {
  'json-lines': 'json',
  'json-sequence': 'json',
  xml: 'markup',
  yaml: 'yaml',
};

/** An example as a page shows it. Raw bytes have no text, and give nothing. */
export function exampleText(
  contract: Contract,
  [type, media]: [type: string, media: MediaType],
  example: Example,
): ExampleText | undefined {
  const { body } = encodeBody({ contract, type, media }, example);
  if ('json' in body) return { text: stringifyJson(body.json, 2), grammar: 'json' };
  const { chunks } = body;
  if (chunks.every((chunk) => typeof chunk !== 'string')) return dataOf(example);

  const text = chunks
    .map((chunk) => (typeof chunk === 'string' ? chunk : `(the bytes of ${chunk.file})`))
    .join('');
  const grammar = essenceOf(type) === 'text/html' ? 'markup' : grammars[kindOf(type)];
  return { text: visible(text), grammar: grammar ?? 'text' };
}

/** A structure that the media type has no known way to write is still worth showing. */
function dataOf({ value }: Example): ExampleText | undefined {
  const isStructured = typeof value === 'object' && value !== null;
  return isStructured ? { text: stringifyJson(value, 2), grammar: 'json' } : undefined;
}

/** The record separator of a JSON sequence has no glyph, so its symbol stands for it. */
const visible = (text: string): string => text.replaceAll('\u001e', '␞').replaceAll('\r\n', '\n');
