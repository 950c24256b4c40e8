import { capitalised } from './anchors';

const acronyms =
  /^(ach|ai|api|csv|dns|html|http|id|ip|json|mfa|pci|pdf|sdk|sip|sms|ssh|ssl|sso|tls|uri|url|uuid|xml)s?$/i;

const spelt = (word: string): string => {
  if (/^oauth$/i.test(word)) return 'OAuth';
  const [, acronym] = acronyms.exec(word) ?? [];
  if (acronym) return acronym.toUpperCase() + word.slice(acronym.length).toLowerCase();
  return word.toLowerCase();
};

/** The words of a name from code, with its acronyms in capitals. */
export function wordsIn(name: string): string[] {
  const isShouted = name === name.toUpperCase() && name.includes('_');
  return name
    .replace(/OAuth/g, 'Oauth')
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}(?!s\b)\p{Ll})/gu, '$1 $2')
    .split(/[^\p{L}\p{M}\p{N}']+/u)
    .filter(Boolean)
    .map((word) => (/^\p{Lu}[\p{Lu}\d]+s?$/u.test(word) && !isShouted ? word : spelt(word)));
}

/** A name from code as a heading: `listAPIKeys` is "List API keys". */
export const readable = (name: string): string => capitalised(wordsIn(name).join(' '));

/** Names as headings, without the words that all of them start or end with. */
export function readableAmong(names: string[]): string[] {
  let all = names.map(wordsIn);
  const isShared = (at: number): boolean =>
    all.length > 2 && all.every((words) => words.length > 1 && words.at(at) === all[0]?.at(at));
  while (isShared(0)) all = all.map((words) => words.slice(1));
  while (isShared(-1)) all = all.map((words) => words.slice(0, -1));
  return all.map((words) => capitalised(words.join(' ')));
}
