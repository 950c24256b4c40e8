import {
  entriesOn,
  isSplit,
  linksFrom,
  pageOfObjects,
  pathUnder,
  previewPlacement,
  type Placement,
} from '../../openapi/addresses';
import type { Entry } from '../../openapi/contract/listEntries';
import type { ApiObject } from '../../openapi/contract/objects/listObjects';
import type { Contract } from '../../openapi/contract/types';
import { loadSiteContract } from '../../openapi/files/loadSiteContract';
import { describeAlone } from '../../openapi/reference/describeReference';
import { schemesAnchorFor } from '../../openapi/reference/describeSecurity';
import { listTags } from '../../openapi/reference/listTags';
import type { EntryAlone } from '../../openapi/reference/model';
import { namingOf, type Naming } from '../../openapi/reference/namingOf';
import { placeObjects } from '../../openapi/reference/placeObjects';
import type { LinkResolver } from '../../openapi/reference/prose';
import type { LanguageId } from '../../openapi/requests/languages';
import type { Portal, ProductSettings } from '../../settings/portal';
import { say } from '../../texts/say';
import { currentVersion } from '../scope';
import { liveLinks } from './liveLinks';
import { placementOn } from './placementOn';
import { contractOn, loadContracts } from './publishedContracts';

/** Its `entry` and `appendix` are described when they are first read. */
export interface PlacedEntry extends EntryAlone {
  naming: Naming;
  /** Without the site's base path or an ending. */
  path: string;
  /** Otherwise it stands on the reference's page, and only its Markdown copy is at `path`. */
  hasPage: boolean;
  /** The title of its tag, after those of its group and parents. */
  group: string;
}

/** A page that the settings name as a reference. The owner may not have written it. */
export interface ReferencePage {
  path: string;
  product?: ProductSettings;
  version: string;
  isSplit: boolean;
  isUnlisted: boolean;
  /** Its operations or events, and the objects among them, in reading order. */
  entries: () => PlacedEntry[];
}

const described = new WeakMap<Contract, Map<string, PlacedEntry[]>>();

export async function referencePages(portal: Portal, baseUrl: string): Promise<ReferencePage[]> {
  function pageAt(
    path: string,
    placement: Placement,
  ): Omit<ReferencePage, 'version' | 'isUnlisted'> {
    const { contract } = placement;
    return {
      path,
      isSplit: isSplit(placement, path),
      entries() {
        // Pages, search and the Markdown copies all ask.
        const known = described.get(contract) ?? new Map<string, PlacedEntry[]>();
        const key = `${baseUrl}${path} ${placement.hasObjects}`;
        const [language] = portal.sampleLanguages;
        const entries =
          known.get(key) ??
          placeEntries(placement, path, { baseUrl, language, live: liveLinks(contract, portal) });
        described.set(contract, known.set(key, entries));
        return entries;
      },
    };
  }

  if (portal.previewContract) {
    const placement = previewPlacement(await loadSiteContract(portal.previewContract, portal));
    return [{ ...pageAt('/', placement), version: currentVersion, isUnlisted: false }];
  }
  return (await loadContracts(portal)).flatMap((published) =>
    [...published.references.keys()].map((path) => {
      const { product, version } = published;
      const { contract, isUnlisted } = contractOn(published, path);
      const placement = placementOn(portal, published, contract);
      return { ...pageAt(path, placement), product, version, isUnlisted };
    }),
  );
}

interface Placing {
  baseUrl: string;
  language?: LanguageId;
  /** Sees each link before it is given its address on the site. */
  live?: LinkResolver;
}

export function placeEntries(
  placement: Placement,
  page: string,
  { baseUrl, language, live = String }: Placing,
): PlacedEntry[] {
  const { contract } = placement;
  const entries = entriesOn(placement, page);
  const schemes = `#${schemesAnchorFor(entries)}`;
  const tags = listTags(contract, entries);
  const places =
    placement.hasObjects && pageOfObjects(placement) === page
      ? placeObjects(contract, tags)
      : undefined;

  function place(one: Entry | ApiObject, group: string): PlacedEntry {
    const onSite = linksFrom(placement, baseUrl, [one], page);
    const links: LinkResolver = (href) => onSite(live(href));
    const hasPage = 'schema' in one || isSplit(placement, page);
    const objects = placement.hasObjects ? (hasPage ? 'leftOut' : 'linked') : 'unnamed';
    let model: EntryAlone | undefined;
    const describe = (): EntryAlone =>
      (model ??= describeAlone(contract, one, { links, language, objects }, links(schemes)));
    return {
      get entry() {
        return describe().entry;
      },
      get appendix() {
        return describe().appendix;
      },
      naming: namingOf(contract, one),
      path: pathUnder(page, one.anchor),
      hasPage,
      group,
    };
  }

  return [
    ...tags.flatMap((tag) =>
      [...(places?.leading(tag) ?? []), ...tag.own].map((one) =>
        place(one, [...tag.within, tag.title].join(' › ')),
      ),
    ),
    ...(places?.others ?? []).map((object) => place(object, say('Objects'))),
  ];
}
