import { createRequire } from 'node:module';
import { Prism } from 'prism-react-renderer';
import type { Grammar } from 'prismjs';

interface Language {
  title?: string;
  alias?: string | string[];
  aliasTitles?: Record<string, string>;
}

const load = createRequire(__filename);
const components: { languages: Record<string, Language> } = load('prismjs/components.json');

const ownTitles: Record<string, string> = { bash: 'Shell', plaintext: 'Text' };

function languageNamed(name: string): [id: string, language: Language] | undefined {
  return Object.entries(components.languages).find(
    ([id, { alias = [] }]) => id !== 'meta' && [id, alias].flat().includes(name),
  );
}

export function titleOfLanguage(given: string): string {
  const name = given.toLowerCase();
  const [, language] = languageNamed(name) ?? [];
  return ownTitles[name] ?? language?.aliasTitles?.[name] ?? language?.title ?? given;
}

/** Any of Prism's grammars, loaded with those that it builds on when it is first asked for. */
export function grammarOf(given: string): Grammar | undefined {
  const name = given.toLowerCase();
  const [id] = Object.hasOwn(Prism.languages, name) ? [] : (languageNamed(name) ?? []);
  if (id) {
    // Prism's grammar files register themselves on a global.
    Object.assign(globalThis, { Prism });
    const loaded = Object.keys(Prism.languages).filter((one) => one in components.languages);
    load('prismjs/dependencies.js')(components, [id], loaded).load((one: string) =>
      load(`prismjs/components/prism-${one}`),
    );
    Reflect.deleteProperty(globalThis, 'Prism');
  }
  const grammar = Object.hasOwn(Prism.languages, name) ? Prism.languages[name] : undefined;
  return typeof grammar === 'object' ? grammar : undefined;
}
