import type { Body, Contract } from '../../openapi/contract/types';
import { stringifyJson } from '../../openapi/contract/json';
import { errorFormOf, type ErrorForm } from './errorFormOf';

/** The different forms that one contract's errors have. */
export class ErrorForms {
  readonly forms: Record<string, ErrorForm> = {};
  private readonly keysByText = new Map<string, string>();
  private readonly uses: [status: string, key: string][] = [];

  constructor(private readonly contract: Contract) {}

  /** Gives the key of this response's form, if it has one in JSON. */
  add(status: string, body: Body): string | undefined {
    const form = errorFormOf(this.contract, status, body);
    if (!form) return undefined;
    const text = stringifyJson(form);
    const key = this.keysByText.get(text) ?? String(this.keysByText.size);
    this.keysByText.set(text, key);
    this.forms[key] = form;
    this.uses.push([status, key], ['any', key]);
    return key;
  }

  /** The key of the commonest form, by status. */
  usual(): Record<string, string> {
    const counts = new Map<string, number>();
    for (const use of this.uses) counts.set(use.join(' '), (counts.get(use.join(' ')) ?? 0) + 1);
    const rarestFirst = [...counts].reverse().sort((a, b) => a[1] - b[1]);
    return Object.fromEntries(rarestFirst.map(([use]) => use.split(' ')));
  }
}
