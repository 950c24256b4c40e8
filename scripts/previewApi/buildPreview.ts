import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../core/problems/InputError';
import type { Portal } from '../../core/settings/portal';
import { loadPortal } from '../command/portal';
import { projectRoot } from '../command/runCommand';
import { buildSite } from '../buildSite/buildSite';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { reportWarnings } from '../../core/openapi/files/reportWarnings';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';

/** Builds one contract's reference as a site of its own, with the reference at its root. */
export async function buildPreview(file: string, outDir: string): Promise<void> {
  const portal: Portal = { ...loadPortal(), strictContracts: false };
  const contract = await loadSiteContract(file, portal);
  if (listEntries(contract, 'operation').length + listEntries(contract, 'event').length === 0) {
    throw new InputError(
      `${contract.name} at #/paths: there are no operations or webhooks to show.`,
    );
  }
  reportWarnings(contract, false);
  const workDir = mkdtempSync(path.join(projectRoot, '.docusaurus-preview-'));
  process.once('exit', () => rmSync(workDir, { recursive: true, force: true }));
  const pages = path.join(workDir, 'pages');
  mkdirSync(pages);
  const { title, version } = contract.document.info;
  writeFileSync(path.join(pages, 'index.mdx'), previewPage(file, title, version));

  // Its own working folder and no cache, so that a preview never disturbs the portal's build.
  Object.assign(process.env, {
    PREVIEW_PAGES: pages,
    PREVIEW_CONTRACT: file,
    DOCUSAURUS_GENERATED_FILES_DIR_NAME: path.join(path.basename(workDir), 'generated'),
    DOCUSAURUS_NO_PERSISTENT_CACHE: 'true',
  });
  await buildSite({ outDir, config: path.join(__dirname, 'docusaurus.config.cjs') });
}

function previewPage(file: string, title: string, version: string): string {
  return `---
title: ${JSON.stringify(title)}
description: ${JSON.stringify(`Version ${version}`)}
layout: wide
---

<ContractDescription file={${JSON.stringify(file)}} />

<ContractReference file={${JSON.stringify(file)}} />
`;
}
