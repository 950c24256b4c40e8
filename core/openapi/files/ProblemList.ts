import { getLineColLocation, type LocationObject } from '@redocly/openapi-core';
import { InputError } from '../../problems/InputError';
import type { Warnings } from '../contract/types';
import { showLocation } from './Origins';

/** Only an error keeps a contract from being shown. */
export type Severity = 'error' | 'warning' | 'lesser';

interface Problem {
  severity: Severity;
  location: LocationObject;
  message: string;
}

const keyOf = ({ source, pointer }: LocationObject): string => `${source.absoluteRef}${pointer}`;

/** Gathers the problems of one contract, so that they can all be listed at once. */
export class ProblemList {
  private readonly problems: Problem[] = [];
  private readonly locations = new Set<string>();
  private readonly ignored = new Set<string>();

  /** A lesser warning is left out if its place has a problem already, which it would repeat. */
  add(severity: Severity, location: LocationObject, message: string): void {
    if (severity !== 'error' && this.isIgnored(location)) return;
    if (severity === 'lesser' && this.locations.has(keyOf(location))) return;
    this.locations.add(keyOf(location));
    this.problems.push({ severity, location, message });
  }

  /** What an overlay has removed can have no problems. */
  ignoreUnder(location: LocationObject): void {
    this.ignored.add(keyOf(location));
  }

  private isIgnored(location: LocationObject): boolean {
    const steps = keyOf(location).split('/');
    return steps.some((_step, at) => this.ignored.has(steps.slice(0, at + 1).join('/')));
  }

  throwIfAnyError(): void {
    const errors = this.lines('error');
    if (errors.length === 0) return;
    const warnings = this.lines('warning').map((line) => `Warning: ${line}`);
    throw new InputError([...errors, ...warnings].join('\n'));
  }

  toWarnings(): Warnings {
    return { warnings: this.lines('warning'), lesserWarnings: this.lines('lesser') };
  }

  private lines(severity: Severity): string[] {
    const lines = this.problems
      .filter((problem) => problem.severity === severity)
      .map(({ location, message }) => ({
        file: location.source.absoluteRef,
        line: getLineColLocation(location).start.line,
        text: `${showLocation(location)}: ${message}`,
      }))
      .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    return [...new Set(lines.map(({ text }) => text))];
  }
}
