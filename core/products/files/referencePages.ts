import {
  entriesOn,
  isSplit,
  linksFrom,
  pageOfObjects,
  pathUnder,
  placementOf,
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
import { placeObjects } from '../../openapi/reference/placeObjects';
import type { LanguageId } from '../../openapi/requests/languages';
import type { Portal, ProductSettings } from '../../settings/portal';
import { say } from '../../texts/say';
import { currentVersion } from '../scope';
import { loadContracts } from './publishedContracts';

export interface PlacedEntry extends EntryAlone {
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
  const { previewContract } = portal;
  const sources = previewContract
    ? [
        {
          version: currentVersion,
          placement: previewPlacement(await loadSiteContract(previewContract, portal)),
        },
      ]
    : (await loadContracts(portal)).map(({ product, version, contract }) => ({
        product,
        version,
        placement: placementOf(product, version, contract),
      }));
  return sources.flatMap(({ placement, ...source }) =>
    [...new Set(Object.values(placement.pages))].map((path) => ({
      ...source,
      path,
      isSplit: isSplit(placement, path),
      isUnlisted: false,
      entries() {
        // Pages, search and the Markdown copies all ask.
        const known = described.get(placement.contract) ?? new Map<string, PlacedEntry[]>();
        const entries =
          known.get(baseUrl + path) ??
          placeEntries(placement, path, { baseUrl, language: portal.sampleLanguages[0] });
        described.set(placement.contract, known.set(baseUrl + path, entries));
        return entries;
      },
    })),
  );
}

export function placeEntries(
  placement: Placement,
  page: string,
  { baseUrl, language }: { baseUrl: string; language?: LanguageId },
): PlacedEntry[] {
  const { contract } = placement;
  const entries = entriesOn(placement, page);
  const schemes = `#${schemesAnchorFor(entries)}`;
  const tags = listTags(contract, entries);
  const places = pageOfObjects(placement) === page ? placeObjects(contract, tags) : undefined;

  function place(one: Entry | ApiObject, group: string): PlacedEntry {
    const links = linksFrom(placement, baseUrl, [one], page);
    const hasPage = 'schema' in one || isSplit(placement, page);
    const objects = hasPage ? 'leftOut' : 'linked';
    return {
      ...describeAlone(contract, one, { links, language, objects }, links(schemes)),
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
