import { isObject } from '../openapi/contract/json';
import { isSecretName } from './secretNames';
import type { Secret } from './secrets';

const mask = '••••••';

/** A shorter value may well be a part of something else. */
const leastDistinct = 6;

/** A value of this length that the simulator held before it was typed is one that it made up. */
const leastIssued = 12;

interface Sent extends Secret {
  isDistinct: boolean;
  pattern: RegExp;
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The credentials that the reader has sent, which any answer or state may repeat from then on. */
export class SentSecrets {
  private readonly sent: Sent[] = [];

  /** `readKnown` gives the text of all that was there before they were sent. */
  add(secrets: Secret[], readKnown: () => string): void {
    for (const { name, value } of secrets) {
      const same = this.sent.filter((one) => one.value === value);
      if (same.some((one) => one.isDistinct || one.name === name)) continue;
      const isKnown = this.scrubText(readKnown()).includes(value);
      if (isKnown && value.length >= leastIssued && same.length === 0) continue;
      const isDistinct = !isKnown && value.length >= leastDistinct;
      const forms = `(?:${spellingsOf(value).map(literal).join('|')})`;
      const besideName = `(?<=${literal(name)}(?:%5D)?\\W{1,8})${forms}(?!\\w)`;
      const pattern = new RegExp(isDistinct ? forms : besideName, isDistinct ? 'g' : 'gi');
      this.sent.push({ name, value, isDistinct, pattern });
    }
    // One may be the start of another.
    this.sent.sort((a, b) => b.value.length - a.value.length);
  }

  /** A copy of plain data without them. One that is short or common goes only from its own field. */
  scrub(data: unknown, key = ''): unknown {
    if (this.sent.length === 0) return data;
    if (Array.isArray(data)) return data.map((item) => this.scrub(item, key));
    if (isObject(data)) {
      const entries = Object.entries(data);
      return Object.fromEntries(entries.map(([k, v]) => [this.scrubText(k), this.scrub(v, k)]));
    }
    const isSent = this.sent.some(
      ({ name, value, isDistinct }) =>
        value === String(data) && (isDistinct || name === key || isSecretName(key)),
    );
    if (typeof data === 'number') return isSent ? 0 : data;
    if (typeof data !== 'string') return data;
    return isSent ? mask : this.scrubText(data);
  }

  private scrubText(text: string): string {
    return this.sent.reduce((clean, { pattern }) => clean.replace(pattern, mask), text);
  }
}

/** As it stands in JSON, in JSON within JSON, in an address, in a form and in XML. */
function spellingsOf(value: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const inForm = new URLSearchParams({ '': value }).toString().slice(1);
  const inAddress = inForm.replaceAll('+', '%20').replaceAll('%7E', '~');
  return [
    inJson(inJson(value)),
    inJson(value),
    inForm,
    inAddress,
    inAddress.replaceAll('*', '%2A'),
    inAddress.replace(/%2[1789]/g, decodeURIComponent),
    value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    value,
  ];
}
