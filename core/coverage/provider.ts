import type { Field } from './fields';

export interface Stats {
  percentFieldsSupported: number;
  supportedFieldCount: number;
  totalFieldCount: number;
}

/** A provider record as the pages get it, with its coverage packed. */
export interface Provider {
  _id: string;
  name: string;
  isDummy: boolean;
  /** YYYY-MM-DD */
  updatedAt: string | null;
  branding: { logo: { url: string | null; backgroundColor: string | null }; color: string | null };
  capabilities: { userlink: { directDeposit: boolean; payrollData: boolean } };
  /** Four flags to a hex digit, in the order of `fields`. Empty when there is no data yet. */
  flags: string;
  analysis: { stats: Stats };
}

export function packFlags(flags: boolean[]): string {
  let packed = '';
  for (let start = 0; start < flags.length; start += 4) {
    const digit = flags.slice(start, start + 4).reduce((sum, on, bit) => sum + (+on << bit), 0);
    packed += digit.toString(16);
  }
  return packed;
}

export const hasData = ({ flags }: Provider): boolean => flags !== '';

export function supports({ flags }: Provider, { index }: Field): boolean {
  return ((parseInt(flags[index >> 2] ?? '0', 16) >> (index % 4)) & 1) === 1;
}

export function statsOf(supported: number, total: number): Stats {
  return {
    percentFieldsSupported: Math.round((supported * 100) / total),
    supportedFieldCount: supported,
    totalFieldCount: total,
  };
}
