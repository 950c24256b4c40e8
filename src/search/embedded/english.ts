/** Words that shape a question without saying what it is about. */
export const fillers = new Set(
  `a about am an and any are as at be been being but by can could did do does doing for from had has
  have how i if in into is it its me mean means my need of on or our s should so t that the their
  them there these they this to us want was way we what when where which who why will with would you
  your`.split(/\s+/),
);

export const synonyms: string[][] = [];
