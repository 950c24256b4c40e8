import { format } from 'prettier';

export const formatCode = (code: string): Promise<string> =>
  format(code, { parser: 'typescript', singleQuote: true, printWidth: 100 });
