import { isObject, type JsonObject } from '../contract/json';
import type { Entry } from '../contract/listEntries';
import type { Body, Contract } from '../contract/types';
import { SchemaView } from '../requests/bodies/SchemaView';
import { exampleOf } from '../requests/encodeParameter';
import { listExamples, preferredMedia } from '../requests/listExamples';
import { fits } from '../schema/fits';
import { nounOf } from '../schema/sample/subject';

/** In a request these name another record, or say what kind of request it is. */
const notEchoed = /^(id|type|object)$/;

/** An answer whose made-up example says what the operation's sample sent. The contract's own stays. */
export function answerToSample(contract: Contract, entry: Entry, answer: Body): Body {
  const [type, media] = preferredMedia(answer) ?? [];
  if (!type || !media?.schema || (media.example ?? media.examples) !== undefined) return answer;
  const schema = SchemaView.ofMedia(contract, media);
  const made = listExamples(contract, media, 'response')[0]?.value;
  const isOwn = (schema.keyword('example') ?? schema.keyword('examples')) !== undefined;
  if (isOwn || !isObject(made)) return answer;

  function overlay(shown: JsonObject, sent: JsonObject, stated: SchemaView): JsonObject {
    const view = stated.narrowedTo(shown);
    const fields = Object.entries(shown).map(([name, own]) => {
      const value = Object.hasOwn(sent, name) ? sent[name] : undefined;
      if (isObject(own) && isObject(value)) return [name, overlay(own, value, view.property(name))];
      const isAlike = typeof value === typeof own && typeof value !== 'object' && value !== own;
      const isTaken = isAlike && fits(value, view.property(name).whole, contract, 'response');
      return [name, isTaken ? value : own];
    });
    return Object.fromEntries(fields);
  }

  const sent = sentBy(contract, entry);
  const [envelope, ...more] = Object.keys(made);
  const isWrapped = envelope !== undefined && more.length === 0 && !Object.hasOwn(sent, envelope);
  const example = overlay(made, isWrapped ? { [envelope]: sent } : sent, schema);
  if (!fits(example, media.schema, contract, 'response')) return answer;
  return { ...answer, content: { ...answer.content, [type]: { ...media, example } } };
}

/** The body's fields, the path's values, and as `id` the one that ends the path. */
function sentBy(contract: Contract, { name: path, parameters, body }: Entry): JsonObject {
  const [, media = {}] = preferredMedia(body) ?? [];
  const value = listExamples(contract, media, 'request')[0]?.value;
  const [, collection, last = ''] = /([^/]*)\/\{([^{}]*)\}$/.exec(path) ?? [];
  const isId =
    /id$/i.test(last) || nounOf(last) === nounOf(collection) || collection === `${last}s`;
  const inPath = parameters
    .filter((one) => one.in === 'path' && (one.name === last || !notEchoed.test(one.name)))
    .flatMap((one) => {
      const names = one.name === last && isId ? [last, 'id'] : [one.name];
      return names.map((name) => [name, exampleOf(contract, one)?.value]);
    });
  const fields = Object.entries(isObject(value) ? value : {});
  return Object.fromEntries([...inPath, ...fields.filter(([name]) => !notEchoed.test(name))]);
}
