import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isFile } from '../../core/files/tree';
import { fingerprint, type Files } from '../packaging/release';

/** What an update will do to the portal in `dir`. Nothing is touched until it is whole. */
export class Plan {
  /** These are written before anything is removed. */
  readonly backups: Files = new Map();
  readonly writes: Files = new Map();
  readonly removals = new Set<string>();
  readonly notes: string[] = [];

  constructor(readonly dir: string) {}

  /** A file as it will be. */
  read(file: string): Buffer | undefined {
    const planned = this.writes.get(file);
    if (planned !== undefined) return Buffer.from(planned);
    const place = path.join(this.dir, file);
    return isFile(place) ? readFileSync(place) : undefined;
  }

  fingerprint(file: string): string | undefined {
    const bytes = this.read(file);
    return bytes && fingerprint(bytes);
  }

  write(file: string, content: Buffer | string): void {
    this.removals.delete(file);
    if (!this.read(file)?.equals(Buffer.from(content))) this.writes.set(file, content);
  }
}
