import type { SearchRecord } from '../records';

/** What a task wants done, as its first words tell. */
export type Intent = 'explain' | 'read' | 'create' | 'update' | 'delete' | 'act';

const opening = /^(how (do|can|to|should)( i| we)?|(i|we) (want|need) to|can (i|we)|please) /;

const verbs: [Intent, RegExp][] = [
  ['explain', /^(why|when|what happens|what if|how does|how often|how many times) /],
  [
    'read',
    /^(get|list|see|view|show|find|look|fetch|retrieve|read|download|preview|which|who|how m)/,
  ],
  ['create', /^(create|add|make|new|start|open|raise|register|record|upload|set up) /],
  ['update', /^(update|change|edit|modify|rename) /],
  ['delete', /^(delete|remove|erase) /],
  // Any other word that takes an object is a verb too.
  ['act', /^(?!wh|is |are |does |do )\w+ ((?!of |for |in )\w+ ){0,2}(an?|the|my|our|some\w*) /],
];

export function intentOf(text: string): Intent | undefined {
  const task = text.toLowerCase().trim().replace(opening, '');
  return verbs.find(([, pattern]) => pattern.test(task))?.[0];
}

/** From 0 to 1, how well an operation's method and title suit a task. Other records suit any. */
export function intentFit(intent: Intent | undefined, { route, title }: SearchRecord): number {
  if (!intent || !route) return 1;
  if (intent === 'explain' || route.startsWith('GET ') !== (intent === 'read')) return 0.5;
  // Methods say little more, since one API creates with PUT and another deletes with POST.
  const own = intentOf(title.replace(/^(\w+?)s? /, '$1 '));
  return intent === 'read' || intent === 'act' || own === intent ? 1 : 0.8;
}
