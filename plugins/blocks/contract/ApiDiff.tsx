import path from 'node:path';
import type { ReactNode } from 'react';
import * as z from 'zod';
import type { Contract } from '../../../core/openapi/contract/types';
import { contractOfPage, loadForPage, scopeOfPage, type PageContract } from './contractOfPage';
import { defineBlock, type Page } from '../block';
import { InputError } from '../../../core/problems/InputError';
import { didYouMean } from '../../../core/problems/nearest';
import { contractFile } from '../../../core/products/versionFiles';
import { diffContracts, type Change, type Place } from '../../../core/openapi/diff/diffContracts';
import { entryLabel, noChanges, sectionsOf } from '../../../core/openapi/diff/report';

/** What `npm run api:diff` prints for a frozen version against the page's own contract. */
export const ApiDiff = defineBlock({ from: z.string() }, async ({ from }, page) => {
  const { contract, hrefOf } = await contractOfPage({}, page);
  const changes = diffContracts(await frozenContract(from, page), contract);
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
              <ChangeItem key={change.text} change={change} hrefOf={hrefOf} />
            ))}
          </ul>
        )}
      </div>
    )),
  };
});

async function frozenContract(version: string, page: Page): Promise<Contract> {
  const { product } = scopeOfPage(page);
  if (!product?.frozen.includes(version)) {
    throw new InputError(
      `there is no frozen version "${version}".${didYouMean(version, product?.frozen ?? [])}`,
    );
  }
  return loadForPage(path.join(page.portal.dir, contractFile(product, version)), page);
}

type Linking = Pick<PageContract, 'hrefOf'>;

function ChangeItem({ change: { text, places }, hrefOf }: { change: Change } & Linking): ReactNode {
  return (
    <li>
      <details>
        <summary>
          <span>
            {text
              .split('`')
              .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}
          </span>{' '}
          <small data-chrome="" data-markdown-ignore="">
            {places.length === 1 ? '1 place' : `${places.length} places`}
          </small>
        </summary>
        <ul>
          {places.map((place, index) => (
            <PlaceItem key={index} place={place} hrefOf={hrefOf} />
          ))}
        </ul>
      </details>
    </li>
  );
}

function PlaceItem({ place, hrefOf }: { place: Place } & Linking): ReactNode {
  const href = place.isGone ? undefined : hrefOf(place.entry);
  const label = entryLabel(place);
  return (
    <li>
      {href ? <a href={href}>{label}</a> : label}
      {place.part && `, ${place.part}`}
      {place.path && (
        <>
          : <code>{place.path}</code>
        </>
      )}
    </li>
  );
}
