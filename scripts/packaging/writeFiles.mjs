import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Writes each `[path, { bytes, mode }]` under `dir`. No file is ever left half-written. */
export function writeFiles(dir, files) {
  for (const [file, { bytes, mode }] of files) {
    const target = path.join(dir, file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(`${target}.part`, bytes, { mode });
    renameSync(`${target}.part`, target);
  }
}

/** With a listener, Ctrl+C stops a child process and lets our own code finish or tidy up. */
export const outlastInterrupts = () => process.on('SIGINT', () => {});
