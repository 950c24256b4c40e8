import { defaultId } from '../defaultId';
import { fields } from '../fields';
import { hasData, packFlags, statsOf, supports } from '../provider';
import type { Provider, Stats } from '../provider';
import { flagPath, getPath, setPath, type Tree } from './recordPaths';
import type { GivenRecord } from './recordSchema';

/** Fills in the defaults and computes the statistics. */
export function normalise(record: GivenRecord): Provider {
  const { name, isDummy = false, branding, capabilities } = record;
  const given = fields.map((field) => getPath(record, flagPath(field)));
  const flags = given.map((flag) => flag === true);
  const supported = flags.filter(Boolean).length;
  return {
    _id: record._id ?? defaultId(name),
    name,
    isDummy,
    updatedAt: record.updatedAt ?? null,
    branding: {
      logo: {
        url: branding?.logo?.url ?? null,
        backgroundColor: branding?.logo?.backgroundColor ?? null,
      },
      color: branding?.color ?? null,
    },
    capabilities: {
      userlink: {
        directDeposit: capabilities?.userlink?.directDeposit ?? false,
        payrollData: capabilities?.userlink?.payrollData ?? supported > 0,
      },
    },
    flags: given.some((flag) => flag !== undefined) ? packFlags(flags) : '',
    analysis: { stats: (isDummy && givenScore(record)) || statsOf(supported, fields.length) },
  };
}

/** A provider that is coming soon keeps the score that it was given, by default out of 100. */
function givenScore({ analysis }: GivenRecord): Stats | undefined {
  const { supportedFieldCount, totalFieldCount, percentFieldsSupported } = analysis?.stats ?? {};
  if (supportedFieldCount !== undefined)
    return statsOf(supportedFieldCount, totalFieldCount ?? 100);
  return percentFieldsSupported === undefined ? undefined : statsOf(percentFieldsSupported, 100);
}

export type ProviderRecord = Omit<Provider, 'flags'> & {
  coverage: { userLinkVerify: Tree<boolean> };
};

/** The record with its flags spelt out, as a JSON list holds it. */
export function toRecord(provider: Provider): ProviderRecord {
  const { _id, name, isDummy, updatedAt, branding, capabilities, analysis } = provider;
  const userLinkVerify: Tree<boolean> = {};
  if (hasData(provider)) {
    fields.forEach((field) => setPath(userLinkVerify, field.id, supports(provider, field)));
  }
  const coverage = { userLinkVerify };
  return { _id, name, isDummy, updatedAt, branding, capabilities, coverage, analysis };
}
