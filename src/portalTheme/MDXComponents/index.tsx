import Head from '@docusaurus/Head';
import type { pageComponents } from '@portal/core/pages/pageComponents';
import { Card, Cards } from '@portal/src/landing/Cards';
import { Platform, Platforms } from '@portal/src/platforms/Platforms';
import { ScrollingTable } from '@portal/src/shell/ScrollingTable';
import { TaskCheckbox } from '@portal/src/shell/TaskCheckbox';
import { Step, Steps } from '@portal/src/steps/Steps';
import Admonition from '@theme/Admonition';
import MDXA from '@theme/MDXComponents/A';
import MDXHeading from '@theme/MDXComponents/Heading';
import MDXImg from '@theme/MDXComponents/Img';
import MDXLi from '@theme/MDXComponents/Li';
import MDXUl from '@theme/MDXComponents/Ul';
import Mermaid from '@theme/Mermaid';
import type { ComponentProps } from 'react';

// Wrapping the theme's list would pull its Prism code block into every page.
export default {
  Head,
  Details: 'details',
  a: MDXA,
  img: MDXImg,
  ul: MDXUl,
  li: MDXLi,
  input: TaskCheckbox,
  table: ScrollingTable,
  admonition: Admonition,
  mermaid: Mermaid,
  ...Object.fromEntries(
    (['h2', 'h3', 'h4', 'h5', 'h6'] as const).map((as) => [
      as,
      (props: ComponentProps<'h2'>) => <MDXHeading as={as} {...props} />,
    ]),
  ),
  Card,
  Cards,
  Platform,
  Platforms,
  Step,
  Steps,
} satisfies Record<(typeof pageComponents)[number], unknown> & Record<string, unknown>;
