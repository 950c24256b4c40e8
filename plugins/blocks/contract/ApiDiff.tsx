import path from 'node:path';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { currentVersion } from '../../../core/products/scopeOfPath';
import { loadSiteContract } from '../../../core/openapi/files/loadSiteContract';
import type { Contract } from '../../../core/openapi/contract/types';
import { contractOfPage, referencePath } from './contractOfPage';
import { defineBlock, type Page } from '../block';
import { InputError } from '../../../core/problems/InputError';
import { didYouMean } from '../../../core/problems/nearest';
import { contractFile, readFrozenVersions } from '../../../core/products/files/frozenVersions';
import { scopeOfFile } from '../../../core/products/files/scopeOfFile';
import { diffContracts, type Change, type Place } from '../../../core/openapi/diff/diffContracts';
import { entryLabel, noChanges, sectionsOf } from '../../../core/openapi/diff/report';

/** What `npm run api:diff` prints for a frozen version against the page's own contract. */
export const ApiDiff = defineBlock({ from: z.string() }, async ({ from }, page) => {
  const changes = diffContracts(await frozenContract(from, page), await contractOfPage({}, page));
  if (changes.length === 0) return { element: <p>{noChanges}</p> };
  return {
    element: sectionsOf(changes).map(({ heading, isBreaking, changes: own }) => (
      <div key={heading} className="api-diff">
        <p>
          <strong className={`label label-${isBreaking ? 'bad' : 'good'}`}>{heading}</strong>
        </p>
        {own.length > 0 && (
          <ul>
            {own.map((change) => (
              <ChangeItem key={change.text} change={change} page={page} />
            ))}
          </ul>
        )}
      </div>
    )),
  };
});

async function frozenContract(version: string, page: Page): Promise<Contract> {
  const { product } = scopeOfFile(page.siteDir, page.file);
  if (!product) throw new InputError('this page belongs to no product.');
  const file = path.join(page.siteDir, contractFile(product, version));
  page.dependOn([file]);
  const frozen = readFrozenVersions(page.siteDir)[product];
  if (version === currentVersion || !frozen.includes(version)) {
    throw new InputError(`there is no frozen version "${version}".${didYouMean(version, frozen)}`);
  }
  const contract = await loadSiteContract(file);
  page.dependOn(contract.files);
  return contract;
}

function ChangeItem({ change: { text, places }, page }: { change: Change; page: Page }): ReactNode {
  return (
    <li>
      <details>
        <summary>
          <span>
            {text
              .split('`')
              .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}
          </span>{' '}
          <small data-chrome="">
            {places.length === 1 ? '1 place' : `${places.length} places`}
          </small>
        </summary>
        <ul>
          {places.map((place, index) => (
            <PlaceItem key={index} place={place} page={page} />
          ))}
        </ul>
      </details>
    </li>
  );
}

function PlaceItem({ place, page }: { place: Place; page: Page }): ReactNode {
  const reference = place.isGone ? undefined : referencePath({}, page, place.entry);
  const label = entryLabel(place);
  return (
    <li>
      {reference ? <a href={`${reference}#${place.entry.anchor}`}>{label}</a> : label}
      {place.part && `, ${place.part}`}
      {place.path && (
        <>
          : <code>{place.path}</code>
        </>
      )}
    </li>
  );
}
