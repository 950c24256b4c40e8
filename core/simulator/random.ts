import type { Dice } from './state';

export interface Randomness {
  /** From 0 up to 1, as `Math.random` gives. With a seed, the same calls give the same numbers. */
  random: () => number;
  /** A version 4 UUID, made from `random`. */
  uuid: () => string;
}

/** The last step of MurmurHash3, which spreads every bit over the whole number. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function hashOf(text: string): number {
  return [...text].reduce((hash, letter) => mix(hash ^ letter.charCodeAt(0)), 1);
}

export function diceOf(seed: string | number = Math.random()): Dice {
  return { seed: hashOf(String(seed)), draws: {} };
}

/** The next whole number of a stream, from 1. */
export function count({ draws }: Dice, stream: string): number {
  return (draws[stream] = (draws[stream] ?? 0) + 1);
}

/** Streams do not disturb one another, so one more poll changes no later record's id. */
export function randomnessOf(dice: Dice, stream: string): Randomness {
  const key = mix(dice.seed ^ hashOf(stream));
  const random = (): number => mix(mix(count(dice, stream)) ^ key) / 2 ** 32;
  const digit = (place: string): string =>
    Math.floor(place === 'x' ? random() * 16 : 8 + random() * 4).toString(16);
  return { random, uuid: () => 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, digit) };
}
