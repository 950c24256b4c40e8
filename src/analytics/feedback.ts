/** The client module fills this in, so that the question itself imports no tracking code. */
export const feedback: { onAnswer?: (helpful: boolean) => void } = {};
