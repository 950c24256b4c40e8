const said = new Set<string>();

/** Docusaurus reads its config several times in one build, and again for each locale. */
export function warnOnce(message: string): void {
  if (!said.has(message)) console.warn(`Warning: ${message}`);
  said.add(message);
}
