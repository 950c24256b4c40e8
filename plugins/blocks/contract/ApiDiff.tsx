import path from 'node:path';
import type { ReactNode } from 'react';
import * as z from 'zod';
import type { Contract } from '../../../core/openapi/contract/types';
import { contractOfPage, loadForPage, scopeOfPage, type PageContract } from './contractOfPage';
import { defineBlock, type Page } from '../block';
import { InputError } from '../../../core/problems/InputError';
import { didYouMean } from '../../../core/problems/nearest';
import { contractFile } from '../../../core/products/versionFiles';
import { diffContracts } from '../../../core/openapi/diff/diffContracts';
import { noChanges, sectionsOf, type Item, type Piece } from '../../../core/openapi/diff/report';

const tones = { breaking: 'bad', review: 'warn', compatible: 'good' };

/** What `npm run api:diff` prints for a frozen version against the page's own contract. */
export const ApiDiff = defineBlock({ from: z.string() }, async ({ from }, page) => {
  const { listed, hrefOf } = await contractOfPage({}, page);
  const changes = diffContracts(await frozenContract(from, page), listed);
  if (changes.length === 0) return { element: <p>{noChanges}</p> };
  return {
    element: sectionsOf(changes).map(({ heading, verdict, items }) => (
      <div key={heading} className="api-diff">
        <p>
          <strong className={`label label-${tones[verdict]}`}>{heading}</strong>
        </p>
        {items.length > 0 && (
          <ul>
            {items.map((item, index) => (
              <ChangeItem key={index} item={item} hrefOf={hrefOf} />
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

function ChangeItem({ item, hrefOf }: { item: Item } & Linking): ReactNode {
  const { sentence, lines, places } = item;
  const show = (piece: Piece, key: number): ReactNode => {
    if (typeof piece === 'string') return piece;
    if ('code' in piece) return <code key={key}>{piece.code}</code>;
    const href = piece.entry && hrefOf(piece.entry);
    return href ? (
      <a key={key} href={href}>
        {piece.label}
      </a>
    ) : (
      piece.label
    );
  };
  return (
    <li>
      <details>
        <summary>
          <span>{sentence.map(show)}</span>{' '}
          {places > 0 && (
            <small data-chrome="" data-markdown-ignore="">
              {places === 1 ? '1 place' : `${places} places`}
            </small>
          )}
        </summary>
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line.map(show)}</li>
          ))}
        </ul>
      </details>
    </li>
  );
}
