export const daySeconds = 86_400;
export const day = daySeconds * 1000;

/** How long a cursor lasts. */
export const cursorSeconds = daySeconds;

export const timeText = (time: number): string => new Date(time).toISOString();
export const dateText = (time: number): string => timeText(time).slice(0, 10);

export function addDays(date: string, days: number): string {
  return dateText(Date.parse(date) + days * day);
}

/** The 31st of a month leads to the last day of a shorter one. */
export function addMonths(date: string, months: number): string {
  const start = new Date(date);
  const end = new Date(date);
  end.setUTCMonth(start.getUTCMonth() + months);
  if (end.getUTCDate() !== start.getUTCDate()) end.setUTCDate(0);
  return dateText(end.getTime());
}
