// Compiles the source, file by file, into lib/: `.cjs` for Node and `.js`, an ES module, for bundlers.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const lib = path.join(root, 'lib');
const require = createRequire(import.meta.url);
const notShipped = /\.test\.|\.d\.ts$|\/fixtures\/|^scripts\/(test\/|bench\.ts|[^/]*\.mjs)/;
const isCode = (file) => /\.tsx?$/.test(file);
const read = (file) => readFileSync(path.join(root, file));
const readIfThere = (file) => (existsSync(file) ? readFileSync(file) : Buffer.alloc(0));

const filesIn = (folder) =>
  readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)))
    .map((file) => file.replaceAll(path.sep, '/'))
    .sort();

/** Does nothing while lib/ is up to date. Only a package needs the types, which take longer. */
export async function compile({ withTypes = false } = {}) {
  const sources = ['core', 'plugins', 'src', 'scripts']
    .flatMap(filesIn)
    .filter((file) => !notShipped.test(file));
  const hash = createHash('sha256');
  for (const file of [...sources, 'scripts/compile.mjs', 'package-lock.json'])
    hash.update(file).update(read(file));
  const stamp = hash.digest('hex');
  const isCurrent = (name) => String(readIfThere(path.join(lib, name))) === stamp;

  if (!isCurrent('stamp.txt')) {
    const code = sources.filter(isCode);
    replaceLib([
      ...sources.filter((file) => !isCode(file)).map((file) => [file, read(file)]),
      ...(await forBundlers(code.filter((file) => !file.startsWith('scripts/')))),
      ...(await forNode(code.filter((file) => !file.startsWith('src/')))),
      ['src/hosted/scoped.css', scopedStyles('src/hosted/hosted.css')],
      // npm leaves a lockfile out of a package, and a new portal starts from this one.
      ['lockfile.json', read('package-lock.json')],
      ['stamp.txt', stamp],
    ]);
  }
  if (withTypes && !isCurrent('types.txt')) {
    const tsc = [require.resolve('typescript/bin/tsc'), '--project', 'scripts/tsconfig.types.json'];
    execFileSync(process.execPath, tsc, { cwd: root, stdio: [0, 2, 2] });
    writeFileSync(path.join(lib, 'types.txt'), stamp);
  }
}

async function transpile(entryPoints, options) {
  const { outputFiles } = await require('esbuild').build({
    entryPoints,
    absWorkingDir: root,
    outbase: '.',
    outdir: 'lib',
    charset: 'utf8',
    write: false,
    logLevel: 'error',
    ...options,
  });
  return outputFiles.map((file) => [path.relative(lib, file.path), file.text]);
}

/** Docusaurus does not transpile what is in node_modules, so this meets our browserslist. */
const forBundlers = (files) => transpile(files, { format: 'esm', target: 'es2022' });

async function forNode(files) {
  const modules = await transpile(files, {
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    outExtension: { '.js': '.cjs' },
    supported: { 'dynamic-import': false },
  });
  const names = new Set(modules.map(([name]) => name));
  // Node would look for `.js`, and find the ES module.
  const withEnding = (from, target) =>
    [`${target}.cjs`, `${target}/index.cjs`].find((one) =>
      names.has(path.join(path.dirname(from), one)),
    ) ?? target;
  return modules.map(([name, text]) => [
    name,
    text.replace(/(?<=\brequire\(")\.[^"]*(?="\))/g, (target) => withEnding(name, target)),
  ]);
}

/** Our class names and variables are plain words, and a host's own must not change. */
function scopedStyles(file) {
  const part = (name) => ({ type: 'attribute', name });
  const descendant = { type: 'combinator', value: 'descendant' };
  const parts = ['data-block', 'data-reference', 'data-portal'].map((name) => [part(name)]);
  const where = (selectors) => ({ type: 'pseudo-class', kind: 'where', selectors });
  const inside = where([...parts, [where(parts), descendant, { type: 'universal' }]]);
  function scope(selector) {
    const subject = selector.slice(selector.findLastIndex(({ type }) => type === 'combinator') + 1);
    if (subject.some(({ kind, name }) => kind === 'root' || name === 'html'))
      return [...selector, descendant, where(parts)];
    const at = selector.findIndex(({ type }) => type === 'pseudo-element');
    return selector.toSpliced(at < 0 ? selector.length : at, 0, inside);
  }
  const filename = path.join(root, file);
  return require('lightningcss').bundle({ filename, visitor: { Selector: scope } }).code;
}

/** A file that is the same is left alone, so that a bundler's cache stays warm. */
function replaceLib(files) {
  const wanted = new Set(files.map(([name]) => path.join('lib', name)));
  for (const file of existsSync(lib) ? filesIn('lib') : []) {
    if (!wanted.has(path.normalize(file))) rmSync(path.join(root, file));
  }
  for (const [name, content] of files) {
    const file = path.join(lib, name);
    if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) continue;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}
