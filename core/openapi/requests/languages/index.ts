import type { SampleRequest } from '../request';
import { curl } from './curl';
import { go } from './go';
import { java } from './java';
import { javascript } from './javascript';
import { kotlin } from './kotlin';
import { python } from './python';

export const languageIds = ['curl', 'javascript', 'python', 'kotlin', 'go', 'java'] as const;
export type LanguageId = (typeof languageIds)[number];

export interface Language {
  label: string;
  /** Prism's name for it. */
  grammar: string;
  write: (request: SampleRequest) => string;
}

// Ours rather than httpsnippet's, which cannot read a host or a key from the environment.
export const languages: Record<LanguageId, Language> = {
  curl: { label: 'curl', grammar: 'bash', write: curl },
  javascript: { label: 'JavaScript', grammar: 'javascript', write: javascript },
  python: { label: 'Python', grammar: 'python', write: python },
  kotlin: { label: 'Kotlin', grammar: 'kotlin', write: kotlin },
  go: { label: 'Go', grammar: 'go', write: go },
  java: { label: 'Java', grammar: 'java', write: java },
};
