import { InputError } from '../../problems/InputError';

export const limits = { providers: 10_000, megabytes: 50, cell: 100_000, note: 1000, problems: 20 };

/** A provider as the file gives it, not yet checked. */
export interface Entry {
  record: unknown;
  /** Where a property of the record stands, in the file's own terms. */
  place: (path: string) => string;
}

/** What is wrong with a file, and what was read leniently and deserves a word. */
export class Findings {
  readonly notes: string[] = [];
  private readonly problems: string[] = [];
  private readonly subjects = new Set<string>();

  /** A list that `isPast` is only compared with, so it may hold fields that are gone since. */
  constructor(
    private readonly file: string,
    private readonly isPast = false,
  ) {}

  isFirst(subject: string): boolean {
    return this.subjects.size < this.subjects.add(subject).size;
  }

  unknownName(text: string, advice: string): void {
    if (this.isPast) this.note(`${text} It is left out.`);
    else this.problem(`${text} ${advice}`);
  }

  note(text: string): void {
    this.notes.push(`${this.file}: ${text}`);
  }

  /** Reading goes on, so that one run shows several mistakes. */
  problem(text: string): void {
    this.problems.push(`${this.file}: ${text}`);
    if (this.problems.length >= limits.problems) {
      this.problems.push(`Stopped after ${limits.problems} problems.`);
      this.stopIfAny();
    }
  }

  refuse(text: string): never {
    throw new InputError([...this.problems, `${this.file}: ${text}`].join('\n'));
  }

  stopIfAny(): void {
    if (this.problems.length > 0) throw new InputError(this.problems.join('\n'));
  }

  checkCount(providers: number): void {
    if (providers <= limits.providers) return;
    this.refuse(`holds more than the limit of ${limits.providers.toLocaleString('en')} providers.`);
  }
}

/** Text from the file, fit for a one-line message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
