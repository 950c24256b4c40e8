import { invalidRequest, Refusal } from 'provider-docs/simulator';

export function found<T>(thing: T | undefined, what: string, id: string): T {
  if (thing === undefined) throw new Refusal(404, 'not-found', `No ${what} has the id ${id}.`);
  return thing;
}

export function byId<T extends { _id: string }>(things: T[], what: string, id: string): T {
  return found(
    things.find(({ _id }) => _id === id),
    what,
    id,
  );
}

export function wrongState(message: string): Refusal {
  return new Refusal(400, 'wrong-state', message);
}

export function invalidField(path: string, keyword: string, message: string): Refusal {
  return invalidRequest([{ in: 'body', path, keyword, message, params: {} }]);
}
