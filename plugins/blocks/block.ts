import type { ReactNode } from 'react';
import * as z from 'zod';
import type { Reference } from '../../core/openapi/reference/model';
import type { Simulated } from '../../core/run/runnable';
import type { Portal } from '../../core/settings/portal';
import { InputError } from '../../core/problems/InputError';
import { didYouMean } from '../../core/problems/nearest';

export interface TocItem {
  id: string;
  level: number;
  /** HTML. */
  value: string;
}

export interface Rendered {
  element: ReactNode;
  toc?: TocItem[];
  /** What search and the Markdown copy read in place of the HTML. */
  model?: Reference;
  simulated?: Simulated;
  /** Set for the overview of a split reference. */
  split?: { entryList: string; movedAnchors: string[] };
}

/** The page or partial that a block stands in. */
export interface Page {
  file: string;
  portal: Portal;
  /** Begins and ends with a slash. */
  baseUrl: string;
  /** Has the block built again, warm cache or not, when one of these files or folders changes. */
  dependOn: (paths: string[]) => void;
}

/** An MDX component that becomes static HTML at build time. */
export type Block = (props: Record<string, unknown>, page: Page) => Promise<Rendered>;

export function defineBlock<Props extends z.ZodRawShape>(
  shape: Props,
  render: (props: z.infer<z.ZodObject<Props>>, page: Page) => Rendered | Promise<Rendered>,
): Block {
  return async (props, page) => {
    const unknown = Object.keys(props).find((name) => !(name in shape));
    if (unknown)
      throw new InputError(
        `there is no prop "${unknown}".${didYouMean(unknown, Object.keys(shape))}`,
      );
    const { data, error } = z.object(shape).safeParse(props);
    if (error)
      throw new InputError(
        error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`).join(' '),
      );
    return render(data, page);
  };
}
