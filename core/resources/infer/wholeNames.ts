import { isSameSchema, itemIn } from './findRecord';
import type { Input, Operation } from './Operation';
import { nounsOf, saysCreate, type Family, type Member } from './sortByPath';

const roles: Record<string, Member['role']> = {
  GET: 'read',
  PATCH: 'update',
  PUT: 'update',
  DELETE: 'delete',
};

/**
 * Moves `/v1/{name}` and `/v1/{name}:pause` to the family of `/v1/{parent}/jobs`. Such a path names
 * no collection, so the answer's schema tells, or else what the contract says of the parameter.
 */
export function placeWholeNames(operations: Operation[], families: Map<string, Family>): void {
  const hosts = [...families.values()].filter(
    ({ segments, isSingle }) => !isSingle && segments.at(-1)?.word,
  );
  const byAnswer = ({ answer }: Operation): Family | undefined =>
    hosts.find(({ members, segments }) =>
      members.some(({ role, operation: list }) => {
        const item = role === 'list' && list.answer && itemIn(list.answer, nounsOf(segments));
        return item && answer && item.field('name') && isSameSchema(answer, item);
      }),
    );
  const byWords = ({ entry }: Operation, id: Input): Family | undefined => {
    const word = formOf(id)?.split('/').at(-2) ?? entry.operationId?.split('.').at(-2);
    return hosts.find(({ segments }) => segments.at(-1)?.word === word);
  };

  for (const operation of operations) {
    const { entry, segments, method } = operation;
    const verb = /\}:\w+$/.test(entry.name);
    const id = segments.length === (verb ? 2 : 1) && operation.inPath(segments[0]?.parameter);
    const role = verb ? method === 'POST' && 'action' : roles[method];
    if (!id || !role) continue;
    // A change may answer with a job that is still running, in place of the record.
    const said = role === 'read' ? undefined : byWords(operation, id);
    const host = verb ? byAnswer(operation) : (said ?? byAnswer(operation));
    if (!host || !(formOf(id) ?? host.segments[0]?.parameter === 'parent')) continue;
    for (const family of families.values())
      family.members = family.members.filter((member) => member.operation !== operation);
    if (id.name !== 'parent')
      host.members.push({ operation, role, collection: [], id, isWholeName: true });
    else if (saysCreate(operation))
      host.members.push({ operation, role: 'create', collection: segments.slice(0, 1) });
  }
}

/** Such as `projects/p/jobs/j`, from a parameter's pattern, example or description. */
function formOf({ view, description }: Input): string | undefined {
  return [view.keyword('pattern'), view.example, description]
    .map((text) => /(?:^|[\s`^"])(\w+\/[^\s`]+)/.exec(String(text).replaceAll('[^/]+', '*'))?.[1])
    .find(Boolean);
}
