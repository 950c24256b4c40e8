import { partsOf, squash, stem } from '../words';

/** Words that shape a question without saying what it is about. */
export const fillers = new Set(
  `a about am an and any are as at be been being but by can could did do does doing for from getting
  had happen happens has have how i if in into is it its know me mean means my need of on or our s
  should so t that the their them there these they this to us versus vs want was way we what when where
  which who why will with would you your`.split(/\s+/),
);

/**
 * Words that the readers of any API use for one another. A match through one of these counts for less than the
 * word itself. `sign-in` also stands for "signin" and "signs in".
 */
const groups = [
  'log-in sign-in log-on',
  'log-out sign-out',
  'auth authenticate authorize credential',
  'paginate pagination cursor',
  'throttle throttling rate-limit quota',
  'idempotent idempotency',
  'live production prod go-live',
  'sandbox staging',
  'url uri address host',
  'webhook callback notification',
  'signature hmac',
  'verify validate check confirm',
  'get fetch retrieve read list see view look-up',
  'search find look-for',
  'create add register new make',
  'copy clone duplicate',
  'move transfer',
  'update change edit modify rename',
  'delete remove erase get-rid',
  'cancel unsubscribe',
  'stop end revoke disable turn-off',
  'enable activate turn-on',
  'set-up configure install',
  'implement integrate',
  'migrate upgrade',
  'test try',
  'simulate simulator mock fake',
  'local localhost',
  'link connect',
  'consent permission',
  'error fail problem wrong troubleshoot',
  'down outage unavailable',
  'retry resend redeliver',
  'duplicate twice repeat dedupe',
  'expire lifetime ttl valid',
  'finish complete done',
  'abandon quit drop-off unfinished',
  'remind re-engage nudge',
  'custom own customize',
  'ui ux screen interface',
  'theme style appearance branding',
  'color colour',
  'language locale translate',
  'limit restrict scope',
  'sync refresh',
  'later defer',
  'tutorial quickstart get-started',
  'glossary terminology vocabulary jargon',
  'sso single-sign-on saml oidc',
  'mfa 2fa otp one-time-code',
  'jit just-in-time',
  'percent percentage',
].map((group) => group.split(' '));

interface Phrase {
  word: string;
  parts: string[];
}

/** The synonyms above, and those of the site's own field. */
export class Thesaurus {
  readonly words: string[];
  private readonly rootGroups: string[][];
  private readonly phrases: Phrase[];
  private readonly phraseStarts: Set<string | undefined>;

  constructor(own: string[][]) {
    const all = [...groups, ...own];
    this.words = all.flat().map(squash);
    this.rootGroups = all.map((group) => group.map((entry) => stem(squash(entry))));
    this.phrases = all
      .flat()
      .map((entry) => ({ word: squash(entry), parts: partsOf(entry).map(stem) }))
      .filter(({ parts }) => parts.length > 1);
    this.phraseStarts = new Set(this.phrases.map(({ parts }) => parts[0]));
  }

  /** The stems of a word's synonyms. */
  synonymsOf = (root: string): string[] =>
    this.rootGroups.filter((group) => group.includes(root)).flat();

  /** The phrase that begins at a position, if one does. */
  phraseAt(stems: string[], at: number): Phrase | undefined {
    if (!this.phraseStarts.has(stems[at])) return undefined;
    return this.phrases.find(({ parts }) =>
      parts.every((part, offset) => stems[at + offset] === part),
    );
  }
}
