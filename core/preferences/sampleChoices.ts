export type ServerName = [id: string, name: string];

/** A choice that changes something on a page: the language, or one of these servers. */
export type SampleChoice = 'language' | ServerName[];

export const environmentChoice: ServerName[] = [
  ['sandbox', 'Sandbox'],
  ['production', 'Production'],
];

/** Each set of servers once. A set that another one holds needs no switch of its own. */
export function serverSets(choices: SampleChoice[]): ServerName[][] {
  const sets = choices.filter((choice) => choice !== 'language');
  const holds = (set: ServerName[], other: ServerName[]): boolean =>
    other.every(([id]) => set.some(([own]) => own === id));
  return sets
    .sort((a, b) => b.length - a.length)
    .filter((set, index) => sets.findIndex((other) => holds(other, set)) === index);
}
