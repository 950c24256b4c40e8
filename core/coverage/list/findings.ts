import { InputError } from '../../problems/InputError';

export const limits = { providers: 10_000, megabytes: 50, problems: 20 };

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

  constructor(private readonly file: string) {}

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
