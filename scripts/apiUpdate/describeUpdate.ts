import type { Update } from './updateContract';

/** What the command prints. */
export function describeUpdate({ contract, entry, summary, toDo }: Update): string {
  const lists = toDo
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [`${heading}:`, ...lines.map((line) => `  ${line}`)].join('\n'));
  return [
    `${contract} is now the new revision.`,
    entry
      ? `Drafted ${entry}: ${summary}`
      : 'Nothing changed for a reader of the changelog, so there is no entry.',
    ...lists.map((list) => `\n${list}`),
    `\nNext, ${entry ? 'edit the entry, and ' : ''}run npm test.`,
  ]
    .join('\n')
    .replace(/[^\P{Cc}\n]/gu, ' ');
}
