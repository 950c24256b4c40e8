import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { displayPath } from '../../core/files/displayPath';
import { readText } from '../../core/files/readText';
import { hashOfFile } from '../../core/files/tree';
import { stringifyJson } from '../../core/openapi/contract/json';
import { allEntries } from '../../core/openapi/contract/listEntries';
import type { Contract } from '../../core/openapi/contract/types';
import type { ContractSource } from '../../core/openapi/contractSource';
import { nameOf } from '../../core/openapi/diff/diffContracts';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { readYaml } from '../../core/openapi/files/yaml';
import { InputError } from '../../core/problems/InputError';
import type { Portal, ProductSettings } from '../../core/settings/portal';

export interface Revision {
  /** Both are absolute. */
  file: string;
  replaces?: string;
}

/** Its overlays may be written for either revision. */
export const withOptionalOverlays = ({ file, overlays }: ContractSource): ContractSource => ({
  file,
  overlays: overlays.map((one) => ({ ...one, optional: true })),
});

const alone = (source: ContractSource, portal: Portal): Promise<Contract> =>
  loadSiteContract([withOptionalOverlays(source)], portal);

/** The contract that a revision is of: the one that shares the most with it, of title, operations and events. */
export async function findReplaced(
  portal: Portal,
  { name, contracts }: ProductSettings,
  { file, replaces }: Revision,
): Promise<ContractSource> {
  const at = (wanted: string): ContractSource | undefined =>
    contracts.find((one) => path.resolve(portal.dir, one.file) === wanted);
  if (at(file)) {
    throw new InputError(
      `${displayPath(file)} is the contract in place, so there is nothing to compare it with. Keep the new revision in another file until this command has taken it.`,
    );
  }
  const unclear = (cause: string): InputError =>
    new InputError(
      `${cause} Give --replaces with one of: ${contracts.map((one) => one.file).join(', ')}.`,
    );
  if (replaces) {
    const named = at(replaces);
    if (named) return named;
    throw unclear(`${displayPath(replaces)} is no contract of ${name}.`);
  }

  const traitsOf = (contract: Contract): string[] => [
    contract.document.info.title,
    ...allEntries(contract).map(nameOf),
  ];
  const scores: [ContractSource, number][] = [];
  for (const source of contracts) {
    const traits = new Set(traitsOf(await alone({ ...source, file }, portal)));
    scores.push([
      source,
      traitsOf(await alone(source, portal)).filter((one) => traits.has(one)).length,
    ]);
  }
  const [[best, most] = [], [, next = 0] = []] = scores.sort((a, b) => b[1] - a[1]);
  if (best && Number(most) > next) return best;
  throw unclear(
    most === 0
      ? `${displayPath(file)} has no operation or event of ${name}, so it may be another API's.`
      : `${displayPath(file)} is as much like one contract of ${name} as another.`,
  );
}

/** The revision's files by their places in the portal. They keep their arrangement around the root. */
export async function placeFiles(
  portal: Portal,
  replaced: ContractSource,
  file: string,
): Promise<Map<string, Buffer | string>> {
  const [old, now] = [await alone(replaced, portal), await alone({ ...replaced, file }, portal)];
  const overlays = replaced.overlays.map((one) => path.resolve(portal.dir, one.file));
  const root = path.resolve(portal.dir, replaced.file);
  return new Map(
    [...new Set([file, ...now.files])]
      .filter((one) => !overlays.includes(one))
      .map((source) => {
        const place =
          source === file
            ? root
            : path.resolve(path.dirname(root), path.relative(path.dirname(file), source));
        const name = path.relative(portal.dir, place);
        const refuse = (cause: string): never => {
          throw new InputError(`${displayPath(source)} would have to go to ${name}, ${cause}`);
        };
        if (name.startsWith(`..${path.sep}`) || path.isAbsolute(name))
          refuse('which is outside the portal. This command writes only inside it.');
        const isOthers = source !== file && (place === root || !old.files.includes(place));
        if (isOthers && existsSync(place) && hashOfFile(place) !== hashOfFile(source))
          refuse('where another file stands. Rename one of the two.');
        const needsJson = /\.json$/i.test(name) && !/^\s*[{[]/.test(readText(source));
        const asJson = (): string =>
          `${stringifyJson(readYaml(readText(source), source, []), 2)}\n`;
        return [name, needsJson ? asJson() : readFileSync(source)];
      }),
  );
}
