import type { Field } from './fields';

export interface Stats {
  percentFieldsSupported: number;
  supportedFieldCount: number;
  totalFieldCount: number;
}

export type Support = 'yes' | 'no' | 'unknown';

/** A provider record as the pages get it, with its coverage packed. */
export interface Provider {
  _id: string;
  name: string;
  isDummy: boolean;
  /** YYYY-MM-DD */
  updatedAt: string | null;
  branding: { logo: { url: string | null; backgroundColor: string | null }; color: string | null };
  /** In the order of the catalog's. */
  capabilities: boolean[];
  /** The supported fields, four to a hex digit. Empty when nothing is known. */
  flags: string;
  /** The fields that are not known, packed alike, if only some are. */
  unknown?: string;
  analysis: { stats: Stats };
  note?: string;
  /** By field id. */
  fieldNotes?: Record<string, string>;
}

function pack(bits: boolean[]): string {
  let packed = '';
  for (let start = 0; start < bits.length; start += 4) {
    const digit = bits.slice(start, start + 4).reduce((sum, on, bit) => sum + (+on << bit), 0);
    packed += digit.toString(16);
  }
  return packed;
}

const bitAt = (packed: string, index: number): boolean =>
  ((parseInt(packed[index >> 2] ?? '0', 16) >> (index % 4)) & 1) === 1;

/** From a flag for each field, in order. One that is undefined is not known. */
export function packFlags(flags: (boolean | undefined)[]): Pick<Provider, 'flags' | 'unknown'> {
  const unknown = flags.map((flag) => flag === undefined);
  if (!unknown.includes(false)) return { flags: '' };
  return {
    flags: pack(flags.map(Boolean)),
    ...(unknown.includes(true) && { unknown: pack(unknown) }),
  };
}

export const hasData = ({ flags }: Provider): boolean => flags !== '';

export const supports = ({ flags }: Provider, { index }: Field): boolean => bitAt(flags, index);

export function supportOf(provider: Provider, field: Field): Support {
  if (supports(provider, field)) return 'yes';
  return !hasData(provider) || bitAt(provider.unknown ?? '', field.index) ? 'unknown' : 'no';
}

export const fieldsThatAre = (support: Support, provider: Provider, fields: Field[]): Field[] =>
  fields.filter((field) => supportOf(provider, field) === support);

export function statsOf(supported: number, total: number): Stats {
  return {
    percentFieldsSupported: Math.round((supported * 100) / total),
    supportedFieldCount: supported,
    totalFieldCount: total,
  };
}
