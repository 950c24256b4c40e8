export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : nouns}`;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
