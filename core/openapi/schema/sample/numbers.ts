import { isNumeric } from '../../contract/json';
import { every, type Parts } from '../collectParts';

type Numeric = number | bigint;

const howMany = 40;

/** Numbers within the limits: 0 if it may be, or else from the nearer limit on. */
export function* numbersFor(parts: Parts, isInteger: boolean): Generator<Numeric> {
  const stated = (key: string): Numeric[] => every(parts, key).filter(isNumeric);
  // In OpenAPI 3.0 the exclusive keyword is a flag on the other.
  const exclusive = (key: string, bound: string): Numeric[] =>
    parts.all.map((part) => (part[key] === true ? part[bound] : part[key])).filter(isNumeric);
  const shutOut = [
    ...exclusive('exclusiveMinimum', 'minimum'),
    ...exclusive('exclusiveMaximum', 'maximum'),
  ];
  const lows = [...stated('minimum'), ...stated('exclusiveMinimum')];
  const highs = [...stated('maximum'), ...stated('exclusiveMaximum')];
  const low = lows.reduce((a, b) => (a > b ? a : b), -Infinity);
  const high = highs.reduce((a, b) => (a < b ? a : b), Infinity);
  const steps = stated('multipleOf')
    .map(Number)
    .filter((step) => step > 0);

  const isAllowed = (value: Numeric): boolean =>
    value >= low && value <= high && !shutOut.some((bound) => bound >= value && bound <= value);
  // Validators divide in binary, and so may deny that 0.3 is a multiple of 0.1.
  const dividesExactly = (value: Numeric): boolean =>
    typeof value === 'bigint' || steps.every((step) => Number.isInteger(value / step));

  const start = low > -Infinity && (low > 0 || high < 0) ? low : high < 0 ? high : 0;
  const near = multiplesNear(start, commonMultiple(isInteger ? [1, ...steps] : steps));
  const between = isInteger || steps.length > 0 ? [] : fractionsOf(Number(low), Number(high));
  const allowed = [...near, ...between].filter(isAllowed);
  yield* allowed.filter(dividesExactly);
  yield* allowed.filter((value) => !dividesExactly(value));
  if (allowed.length === 0) yield start;
}

const rounded = (value: number): number =>
  Number.isInteger(value) ? value + 0 : Number(value.toPrecision(14));

function commonMultiple(steps: number[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return steps.reduce((a, b) => {
    const scale = [1, 1e2, 1e4, 1e8].find((by) => [a, b].every((n) => rounded(n * by) % 1 === 0));
    if (!scale) return Math.max(a, b);
    const [x, y] = [Math.round(a * scale), Math.round(b * scale)];
    return ((x / divisor(x, y)) * y) / scale;
  }, steps[0] ?? 1);
}

function multiplesNear(start: Numeric, step: number): Numeric[] {
  const upwards = Array.from({ length: howMany }, (_, index) => index);
  const offsets = [...upwards, ...upwards.map((index) => -1 - index)];
  if (typeof start === 'bigint') {
    const whole = BigInt(Math.round(commonMultiple([1, step])));
    return offsets.map((offset) => (start / whole + BigInt(offset)) * whole);
  }
  return offsets.map((offset) => rounded((Math.floor(start / step) + offset) * step));
}

/** For a range too narrow to hold whole numbers, and for a rule against them. */
function fractionsOf(low: number, high: number): number[] {
  const from = Number.isFinite(low) ? low : Math.min(0, high - 1);
  const width = Number.isFinite(high) ? high - from : 1;
  const shares = [0.5, 0.25, 0.75, 0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9];
  return [...shares.map((share) => rounded(from + share * width)), from, from + width];
}
