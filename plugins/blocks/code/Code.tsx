import path from 'node:path';
import * as z from 'zod';
import { displayPath } from '../../../core/files/displayPath';
import { readText } from '../../../core/files/readText';
import { isFile } from '../../../core/files/tree';
import { InputError } from '../../../core/problems/InputError';
import { defineBlock, type Page } from '../block';
import { CodeFrame, CodePanel } from './CodeFrame';
import { followingEnvironment } from './environment';
import { titleOfLanguage } from './grammars';
import { highlight } from './highlight';
import { readMarks, withLines } from './lines';

const text = z.string().optional();

/** A code fence, or with `file` the whole of a real file beside the page. */
export const Code = defineBlock(
  {
    language: z.string().default('plaintext'),
    code: text,
    file: text,
    title: text,
    highlight: text,
    firstLine: z.number().optional(),
  },
  (props, page) => {
    const { language, file, title = file && path.basename(file) } = props;
    const { code, marked } = readMarks(
      file ? readBeside(page, file) : (props.code ?? ''),
      props.highlight,
    );
    const coloured = followingEnvironment(code, page.portal.hosts, (text) =>
      highlight(text, language),
    );
    const html = withLines(coloured, marked, props.firstLine);
    return {
      element: (
        <CodeFrame name={title ?? language} kind="code" title={title ?? titleOfLanguage(language)}>
          <CodePanel html={html} grammar={language} />
        </CodeFrame>
      ),
    };
  },
);

function readBeside(page: Page, relative: string): string {
  const file = path.resolve(path.dirname(page.file), relative);
  page.dependOn([file]);
  if (!isFile(file)) throw new InputError(`there is no file ${displayPath(file)}.`);
  return readText(file).trimEnd();
}
