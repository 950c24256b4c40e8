import { Refusal } from '../answers/Refusal';
import type { SlimCredential } from '../contract/types';
import type { Route } from './findRoute';
import { pairsIn } from './readParameters';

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

  const ways = security.map((keys) => keys.map((key) => contract.credentials[key]?.name ?? key));
  const advice = `Send ${ways.map((names) => names.join(' and ')).join(', or ')}.`;
  const hasOtherKind = [...sent].some(
    ([key, value]) =>
      value && contract.credentials[key]?.in !== 'connection' && !security.flat().includes(key),
  );
  throw hasOtherKind
    ? new Refusal(401, 'not-covered', `These credentials do not cover this operation. ${advice}`)
    : new Refusal(401, 'bad-credentials', `The credentials are missing. ${advice}`);
}

function valueOf(
  { in: place, name, prefix }: SlimCredential,
  request: Request,
): string | undefined {
  if (place === 'connection') return name;
  const text =
    place === 'header' ? request.headers.get(name) : new Map(pairsIn(request, place)).get(name);
  return text?.toLowerCase().startsWith(prefix.toLowerCase())
    ? text.slice(prefix.length)
    : undefined;
}
