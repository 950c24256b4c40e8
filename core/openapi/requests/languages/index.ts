import type { PreferenceValue } from '../../../preferences/preferences';
import type { SampleRequest } from '../request';
import { curl } from './curl';
import { javascript } from './javascript';
import { kotlin } from './kotlin';
import { python } from './python';

interface Language {
  grammar: string;
  write: (request: SampleRequest) => string;
}

// Ours rather than httpsnippet's, which cannot read a host or a key from the environment.
export const languages: Record<PreferenceValue<'language'>, Language> = {
  curl: { grammar: 'bash', write: curl },
  javascript: { grammar: 'javascript', write: javascript },
  python: { grammar: 'python', write: python },
  kotlin: { grammar: 'kotlin', write: kotlin },
};
