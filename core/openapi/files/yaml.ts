import {
  binaryTag,
  CORE_SCHEMA,
  defineScalarTag,
  dump,
  DUMP_SCHEMA,
  intCoreTag,
  intYaml11Tag,
  loadAll,
  mergeTag,
  omapTag,
  pairsTag,
  setTag,
} from 'js-yaml';
import { InputError } from '../../problems/InputError';
import { exactNumber, mapJson } from '../contract/json';
import { limits } from '../contract/limits';

const exactIntegerTag = defineScalarTag<number | bigint>(intCoreTag.tagName, {
  ...intCoreTag,
  resolve: (text, ...rest) =>
    /^[-+]?\d{16,}$/.test(text)
      ? exactNumber(text.replace('+', ''))
      : intCoreTag.resolve(text, ...rest),
});

const schema = CORE_SCHEMA.withTags(
  exactIntegerTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag,
);

const writingSchema = DUMP_SCHEMA.withTags({
  ...intYaml11Tag,
  checkPattern: (text: string) =>
    [intYaml11Tag, intCoreTag].some((tag) => tag.checkPattern?.(text)),
  identify: (value: unknown) => typeof value === 'bigint' || intYaml11Tag.identify(value),
});

interface YamlError extends Error {
  reason?: string;
  mark?: { line: number; column: number };
}

/** What copied text brings along. The parser's own words for these do not name the cause. */
const slips: [pattern: RegExp, advice: string][] = [
  [/^```/, 'Remove the Markdown code fence around it'],
  [/^\s*\/[/*]/, 'Remove the comment, since neither format has that kind'],
  [/^ *([\w$-]+:)?\u00A0/, 'Type an ordinary space in place of the no-break space'],
];

/** Looks only at the first line and near the error, since a description may hold such text too. */
function adviceFor(text: string, stoppedAt = 0): string {
  const lines = text.split('\n', stoppedAt + 1);
  for (const index of [0, stoppedAt - 1, stoppedAt]) {
    const slip = slips.find(([pattern]) => pattern.test(lines[index] ?? ''));
    if (slip) return ` See line ${index + 1}. ${slip[1]}.`;
  }
  return '';
}

/** Reads YAML or JSON. An integer beyond 2^53 becomes a bigint. */
export function readYaml(text: string, file: string, warnings: string[]): unknown {
  const placeOf = ({ mark }: YamlError): string =>
    mark ? `${file}:${mark.line + 1}:${mark.column + 1}` : file;

  function read(mayRepeatKeys: boolean): unknown[] {
    try {
      return loadAll(text, { schema, maxDepth: limits.depth, json: mayRepeatKeys });
    } catch (thrown) {
      const error = thrown as YamlError;
      if (!mayRepeatKeys && error.reason === 'duplicated mapping key') {
        warnings.push(`${placeOf(error)}: This key is given twice. The last value counts.`);
        return read(true);
      }
      const cause = /maxDepth/.test(error.message)
        ? `nested past the depth limit of ${limits.depth} levels`
        : `not valid YAML or JSON: ${error.reason ?? error.message}`;
      throw new InputError(`${placeOf(error)}: ${cause}.${adviceFor(text, error.mark?.line)}`);
    }
  }

  const [first, ...others] = read(false).filter((document) => document !== null);
  if (others.length > 0)
    throw new InputError(`${file}: it holds several YAML documents. Keep one.`);
  return first;
}

/** Writes every digit of a bigint, no aliases, and nothing that YAML 1.1 would read otherwise. */
export function stringifyYaml(value: unknown): string {
  // The library would skip an object of another realm, as structuredClone makes under Jest.
  const plain = mapJson(value, (part) => part);
  return dump(plain, { schema: writingSchema, noRefs: true, skipInvalid: true, lineWidth: -1 });
}
