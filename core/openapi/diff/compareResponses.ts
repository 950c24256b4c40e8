import type { Entry } from '../contract/listEntries';
import { compareContent, compareParameters, headersOf } from './compareMessages';
import { breaksBoth, harmless, judge, pairBy, widens, type Finding } from './difference';
import type { Message } from './schema/SchemaComparer';

type Response = Entry['responses'][number];

const statusOf = ([status]: Response): string => status.toUpperCase();
const isSuccess = (response: Response): boolean => /^[123]/.test(statusOf(response));

/** A status that one side does not name is compared with the range or default that covers it. */
export function compareResponses(before: Entry, after: Entry, message: Message): Finding[] {
  const { schemas, flow } = message;
  const { kept, removed, added } = pairBy(before.responses, after.responses, statusOf);
  const compare = (status: string, [, old]: Response, [, now]: Response): Finding[] => {
    const answer = { ...message, part: `${status} response` };
    return [
      ...compareParameters(headersOf(schemas.before, old), headersOf(schemas.after, now), answer),
      ...compareContent(old.content, now.content, answer),
    ];
  };
  return [
    ...removed.flatMap((old) => {
      const now = coverOf(old, after.responses);
      // A client counts on a success, but loses nothing when an error can no longer happen.
      const kind = isSuccess(old) && !now ? breaksBoth : harmless;
      const finding = judge(kind(`The ${old[0]} response was removed.`), flow);
      return [finding, ...(now ? compare(old[0], old, now) : [])];
    }),
    ...added.flatMap((now) => {
      const old = coverOf(now, before.responses);
      // A client is ready for any error, but only for the successes that it was told of.
      const kind = isSuccess(now) && !old && before.responses.length > 0 ? widens : harmless;
      const finding = judge(kind(`A ${now[0]} response was added.`), flow);
      return [finding, ...(old ? compare(now[0], old, now) : [])];
    }),
    ...kept.flatMap(([old, now]) => compare(now[0], old, now)),
  ];
}

/** Beside a named success, `default` describes errors alone. */
function coverOf(response: Response, others: Response[]): Response | undefined {
  const named = (status: string): Response | undefined =>
    others.find((other) => statusOf(other) === status);
  const range = named(`${statusOf(response)[0]}XX`);
  return range ?? (isSuccess(response) && others.some(isSuccess) ? undefined : named('DEFAULT'));
}
