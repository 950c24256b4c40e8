/** At least as wide as the heading font draws each kind of letter, in em. */
const letterWidths: [letters: RegExp, width: number][] = [
  [/[Iijl.,']/, 0.35],
  [/[frt-]/, 0.44],
  [/[a-ln-vx-z]/, 0.63],
  [/[A-LN-VX-Z\d&]/, 0.79],
];
const widestLetter = 1.05;
const widestColumn = 26;

const widthOf = (letter: string): number =>
  letterWidths.find(([letters]) => letters.test(letter))?.[1] ?? widestLetter;

/**
 * The width, in em, of a column that breaks none of these names inside a word. It is estimated,
 * because the built page must have its layout before any script can measure.
 */
export function widestWord(names: string[], most = widestColumn): number {
  let widest = 0;
  for (const name of names) {
    for (const word of name.replaceAll('-', '- ').split(/\s/))
      widest = Math.max(
        widest,
        [...word].reduce((sum, letter) => sum + widthOf(letter), 0),
      );
    if (widest >= most) return most;
  }
  return widest;
}
