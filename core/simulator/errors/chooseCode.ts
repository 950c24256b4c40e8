import type { Refusal } from '../answers/Refusal';

/** The words of codes that say no more than the status does. */
const wordsOfStatus: Record<string, string> = {
  400: 'bad invalid validation failed malformed parameter parameters param input argument value',
  401: 'unauthorized unauthorised unauthenticated authentication auth required credentials',
  403: 'forbidden permission access denied',
  404: 'not found missing no such',
  405: 'method not allowed',
  406: 'not acceptable',
  409: 'conflict',
  413: 'payload too large',
  415: 'unsupported media content type',
  422: 'unprocessable invalid validation failed parameter parameters param input argument value',
  429: 'rate limit limited too many requests exceeded',
  500: 'internal server api unexpected',
  503: 'service unavailable',
};
const fillers = 'err error errors exception request resource object entity record'.split(' ');

function wordsOf(text: unknown): string[] {
  return (
    String(text)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? []
  );
}

/** The code that fits the refusal best, of those that claim nothing more than it does. */
export function chooseCode(codes: unknown[], { status, reason }: Refusal): unknown {
  const ofStatus = `${status} ${wordsOfStatus[status] ?? ''}`;
  const vocabularies = [
    reason === 'reused-key' ? 'idempotency key reused' : reason,
    ofStatus,
    status < 500 ? 'invalid bad client' : wordsOfStatus[500],
  ].map(wordsOf);
  const fits = (code: unknown, vocabulary: string[]): boolean => {
    const words = wordsOf(code).filter((word) => !fillers.includes(word));
    return words.length > 0 && words.every((word) => vocabulary.includes(word));
  };
  return vocabularies.flatMap((words) => codes.filter((code) => fits(code, words)))[0];
}
