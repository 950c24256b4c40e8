import type { Identity } from '../types';
import { meets } from './meets';

const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const alphabets = ['0123456789', 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const tries = 60;

/** An id that looks like the example, meets the rules and is not taken. Undefined if there is none. */
export function newId(
  { example, rules }: Identity,
  taken: Set<string>,
  random: () => number,
): string | number | undefined {
  const pick = (alphabet: string): string => alphabet.charAt(random() * alphabet.length);
  for (const id of candidates(example, taken, pick)) {
    if (!taken.has(String(id)) && rules.every((rule) => meets(id, rule) || meets(String(id), rule)))
      return id;
  }
}

function* candidates(
  example: string | number,
  taken: Set<string>,
  pick: (alphabet: string) => string,
): Generator<string | number> {
  const text = String(example);
  if (typeof example === 'number' || /^[1-9]\d{0,14}$/.test(text)) {
    const highest = [...taken].map(Number).reduce((a, b) => (b > a ? b : a), Number(example));
    yield typeof example === 'number' ? highest + 1 : String(highest + 1);
    if (typeof example === 'number') for (let id = 1; id <= taken.size + 1; id++) yield id;
  }
  if (typeof example === 'number') return;
  const digits = (): string => '0000'.replace(/./g, () => pick('0123456789'));
  // An address stays one, and gains no other owner.
  if (/^\d+(\.\d+){3}$/.test(text)) for (let last = 1; last < 255; last++) yield `192.0.2.${last}`;
  if (/^[\w.+@-]+\.[a-z]{2,}$/i.test(text))
    yield `n${digits()}${text.includes('@') ? '' : '.'}${text}`;
  if (uuid.test(text)) {
    const form = 'xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx';
    const id = form.replace(/x/g, () => pick('0123456789abcdef'));
    yield /[A-F]/.test(text) ? id.toUpperCase() : id;
  }
  const [prefix = ''] =
    /^[a-z_]*[a-z][_:-](?=.)|^[A-Z]{2,4}(?=[\da-f])|^[a-z]+(?=\d+$)/.exec(text) ?? [];
  const rest = text.slice(prefix.length);
  const isHex = /^[\da-f-]+$/i.test(rest);
  const vary = (character: string): string => {
    const alphabet = alphabets.find((one) => one.includes(character));
    if (!alphabet) return character;
    return pick(isHex && alphabet.length > 10 ? alphabet.slice(0, 6) : alphabet);
  };
  const isWord = !prefix && /^[a-z]+$/i.test(text);
  for (let attempt = 0; attempt < tries; attempt++) {
    // Each attempt keeps more of the example's start, which a pattern is likelier to fix.
    const kept = Math.floor((rest.length * attempt) / tries);
    if (!isWord || attempt > 0)
      yield prefix + rest.slice(0, kept) + rest.slice(kept).replace(/./g, vary);
    yield `${text}${isWord ? '_' : ''}${digits()}`;
  }
}
