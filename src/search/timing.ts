/** Milliseconds without a keystroke before a search starts. */
export const debounceTime = 500;
/** Milliseconds after closing until the dialog forgets its query. */
export const resetTime = 500;
