import path from 'node:path';
import { parse } from '@babel/parser';
import { decodeText } from '../../core/files/readText';
import { objectsIn } from '../../core/openapi/contract/json';
import { InputError } from '../../core/problems/InputError';
import { pagesOf, type Navigation } from '../../core/products/navigation';
import { readSettings, settingsFiles } from '../../core/settings/files/readSettings';
import { formatCode } from '../packaging/formatCode';
import builtIn from './firstSettings.json';
import type { Plan } from './plan';
import { migrateProviderList, releasedFieldsFile, type ReleasedLinks } from './releasedCoverage';

interface Stored {
  /** The first release had only an accent for each of its two built-in products. */
  colors?: Record<string, object>;
  products?: { id: string; coverage?: ReleasedLinks }[];
  links?: Record<string, string>;
}

/** Writes into the owner's files what their release took for granted. */
export async function migrateSettings(plan: Plan): Promise<void> {
  const { site, navigation } = readSettings(plan.dir) as { site: Stored; navigation: Navigation };
  const isFirst = site.colors !== undefined && !site.products;
  const products: NonNullable<Stored['products']> = site.products ?? builtIn.products;
  const isPayroll = products.some(({ id }) => builtIn.products.some((one) => one.id === id));
  migrateCoverage(plan, isPayroll, products.find(({ coverage }) => coverage)?.coverage);

  const stored = textOf(plan, settingsFiles.site) ?? '';
  const added = JSON.stringify({
    ...(isFirst && { home: builtIn.home, products: firstProducts(site, navigation) }),
    ...(isPayroll && !('search' in site) && { search: builtIn.search }),
  }).slice(1, -1);
  const text = withoutCoverageLinks(added ? withSettings(stored, added, isFirst) : stored);
  if (text !== stored) plan.write(settingsFiles.site, await formatCode(text));
}

function textOf(plan: Plan, file: string): string | undefined {
  const bytes = plan.read(file);
  return bytes && decodeText(bytes);
}

function migrateCoverage(plan: Plan, isPayroll: boolean, links?: ReleasedLinks): void {
  const named = path.relative(plan.dir, path.resolve(plan.dir, process.env.PROVIDERS_FILE ?? ''));
  const lists = ['data/providers.json', named].filter(
    (file) => !file.startsWith('..') && plan.read(file),
  );
  for (const file of lists) {
    const text = textOf(plan, file) ?? '';
    const migrated = migrateProviderList(text);
    if (migrated !== text) plan.write(file, migrated);
  }
  if ((isPayroll || links || lists.length > 0) && !plan.read('data/fields.yaml'))
    plan.write('data/fields.yaml', releasedFieldsFile(links));
}

const programOf = (text: string): ReturnType<typeof parse>['program'] =>
  parse(text, { sourceType: 'module', plugins: ['typescript'] }).program;

/** Edits the text, so that the owner's comments and expressions stay. */
function withSettings(text: string, added: string, replacesColors: boolean): string {
  const declared = programOf(text)
    .body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
    .find(({ id }) => id.type === 'Identifier' && id.name === 'site')?.init;
  const value =
    declared?.type === 'TSSatisfiesExpression' || declared?.type === 'TSAsExpression'
      ? declared.expression
      : declared;
  const property = (value?.type === 'ObjectExpression' ? value.properties : []).findLast(
    (one) => !replacesColors || /^['"]?colors\b/.test(text.slice(one.start ?? 0)),
  );
  if (!property) {
    throw new InputError(
      `Nothing was changed. ${settingsFiles.site} does not write out "site" as one object, so the update cannot edit it. ${replacesColors ? 'Remove "colors", add' : 'Add'} these settings, and run the command again:\n${added}`,
    );
  }
  const [start, end] = [property.start ?? 0, property.end ?? 0];
  return `${replacesColors ? text.slice(0, start) : `${text.slice(0, end)},`}${added}${text.slice(end)}`;
}

interface Property {
  key?: { name?: string; value?: string };
  value?: { properties?: Property[] };
  start: number;
  end: number;
}

/** They are in data/fields.yaml now. */
function withoutCoverageLinks(text: string): string {
  const nameOf = ({ key }: Property): string => key?.name ?? key?.value ?? '';
  return ([...objectsIn(programOf(text))] as unknown as Property[])
    .filter((node) => nameOf(node) === 'coverage')
    .flatMap(({ value }) => value?.properties ?? [])
    .filter((node) => ['operations', 'responseField'].includes(nameOf(node)))
    .sort((a, b) => b.start - a.start)
    .reduce(
      (rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^\s*,/, ''),
      text,
    );
}

function firstProducts({ colors, links }: Stored, navigation: Navigation): object[] {
  return builtIn.products.map(({ offerings, announcement, migrationGuide, ...product }) => {
    const paths = pagesOf(navigation[product.id]).map(({ path }) => path);
    const href = links?.announcement;
    return {
      ...product,
      migrationGuide: paths.find((path) => path === migrationGuide),
      accent: colors?.[product.id],
      offerings: offerings.filter(({ path }) => paths.includes(path)),
      announcement: announcement && href ? { ...announcement, href } : undefined,
    };
  });
}
