import { parse } from '@babel/parser';
import { decodeText } from '../../core/files/readText';
import { InputError } from '../../core/problems/InputError';
import { pagesOf, type Navigation } from '../../core/products/navigation';
import { readSettings, settingsFiles } from '../../core/settings/files/readSettings';
import type { SiteConfig } from '../../core/settings/siteConfig';
import { formatCode } from '../packaging/formatCode';
import builtIn from './firstSettings.json';
import type { Plan } from './plan';

/** The first release's settings had only an accent for each of its two built-in products. */
type Stored = SiteConfig & { colors?: Record<string, object> };

/** Writes into site.config.ts what its release took for granted, and leaves the rest of its text. */
export async function migrateSettings(plan: Plan): Promise<void> {
  const { site, navigation } = readSettings(plan.dir) as { site: Stored; navigation: Navigation };
  const isFirst = site.colors !== undefined && !('products' in site);
  const isPayroll =
    isFirst || site.products.some(({ id }) => builtIn.products.some((one) => one.id === id));
  const added = {
    ...(isFirst && { home: builtIn.home, products: firstProducts(site, navigation) }),
    ...(isPayroll && !('search' in site) && { search: builtIn.search }),
  };
  if (Object.keys(added).length === 0) return;

  const text = decodeText(plan.read(settingsFiles.site) ?? Buffer.alloc(0));
  const lines = JSON.stringify(added).slice(1, -1);
  const [start, end] = placeFor(text, isFirst) ?? [];
  if (start === undefined) {
    throw new InputError(
      `Nothing was changed. ${settingsFiles.site} does not write out "site" as one object, so the update cannot edit it. ${isFirst ? 'Remove "colors", add' : 'Add'} these settings, and run the command again:\n${lines}`,
    );
  }
  const joined = `${text.slice(0, start)}${lines}${isFirst ? '' : ','}${text.slice(end)}`;
  plan.write(settingsFiles.site, await formatCode(joined));
}

/** Where `colors` stands in the exported object, or else the start of its last setting. */
function placeFor(text: string, replacesColors: boolean): [start: number, end: number] | undefined {
  const { body } = parse(text, { sourceType: 'module', plugins: ['typescript'] }).program;
  const declared = body
    .map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
    .find(({ id }) => id.type === 'Identifier' && id.name === 'site')?.init;
  const value =
    declared?.type === 'TSSatisfiesExpression' || declared?.type === 'TSAsExpression'
      ? declared.expression
      : declared;
  if (value?.type !== 'ObjectExpression') return undefined;
  const property = value.properties.findLast(
    (one) => !replacesColors || /^['"]?colors\b/.test(text.slice(one.start ?? 0)),
  );
  if (!property) return undefined;
  const start =
    (replacesColors ? undefined : property.leadingComments?.[0]?.start) ?? property.start ?? 0;
  return [start, replacesColors ? (property.end ?? 0) : start];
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
