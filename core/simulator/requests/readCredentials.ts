import { Refusal } from '../answers/Refusal';
import type { SlimCredential } from '../contract/types';
import type { Route } from './findRoute';
import { cookiesOf, decode } from './sent';

/** The values of the first security requirement that the request meets, by the name of each scheme. */
export function readCredentials(
  { contract, operation: { security } }: Route,
  request: Request,
): Record<string, string> {
  const sent = new Map(
    Object.entries(contract.credentials).map(([key, one]) => [key, valueOf(one, request)]),
  );
  const isSent = (key: string): boolean => Boolean(sent.get(key)) || !sent.has(key);
  const met = security.toSorted((a, b) => b.length - a.length).find((keys) => keys.every(isSent));
  if (met || security.length === 0) {
    return Object.fromEntries((met ?? []).map((key) => [key, sent.get(key) ?? '']));
  }

  const ways = security.map((keys) => keys.flatMap((key) => contract.credentials[key] ?? []));
  const phrases = new Set(ways.map((way) => way.map(phraseFor).join(' together with ')));
  const advice = `Send ${phrases.size > 1 ? 'either ' : ''}${[...phrases].join(', or ')}.`;
  const challenges = new Set(ways.flat().map(challengeFor));
  const details = { headers: { 'www-authenticate': [...challenges].join(', ') } };
  const hasOtherKind = [...sent].some(
    ([key, value]) =>
      value && contract.credentials[key]?.in !== 'connection' && !security.flat().includes(key),
  );
  throw hasOtherKind
    ? new Refusal(
        401,
        'not-covered',
        `These credentials do not cover this operation. ${advice}`,
        details,
      )
    : new Refusal(401, 'bad-credentials', `The credentials are missing. ${advice}`, details);
}

const schemeOf = ({ in: place, name, prefix }: SlimCredential): string | undefined =>
  place === 'header' && /^authorization$/i.test(name) ? /^[\w.+-]+/.exec(prefix)?.[0] : undefined;

function phraseFor(credential: SlimCredential): string {
  const { in: place, name } = credential;
  const scheme = schemeOf(credential);
  if (scheme === 'Basic') return 'a user name and password as "Authorization: Basic"';
  if (scheme) return `a token as "Authorization: ${scheme}"`;
  if (place === 'connection') return name;
  return `a key in the ${name} ${place === 'query' ? 'query parameter' : place}`;
}

/** HTTP wants a challenge with every 401, and has no scheme for a key, so that one is ours. */
function challengeFor(credential: SlimCredential): string {
  const scheme = schemeOf(credential);
  const name = credential.name.replace(/[^ !#-[\]-~]/g, '');
  return scheme ? `${scheme} realm="API"` : `ApiKey realm="API", name="${name}"`;
}

function valueOf(
  { in: place, name, prefix }: SlimCredential,
  request: Request,
): string | undefined {
  if (place === 'connection') return name;
  const text =
    place === 'cookie'
      ? decode(cookiesOf(request).find(([key]) => decode(key) === name)?.[1] ?? '')
      : (place === 'header' ? request.headers : new URL(request.url).searchParams).get(name);
  return text?.toLowerCase().startsWith(prefix.toLowerCase())
    ? text.slice(prefix.length)
    : undefined;
}
