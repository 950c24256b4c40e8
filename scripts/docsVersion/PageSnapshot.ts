import { readFileSync } from 'node:fs';
import path, { posix } from 'node:path';
import type { Portal, ProductSettings } from '../../core/settings/portal';
import { isFile } from '../../core/files/tree';
import type { ContractSource } from '../../core/openapi/contractSource';
import { sourceOfFile } from '../../core/openapi/files/loadSiteContract';
import { workflowPath } from '../../core/openapi/workflows/arazzo';
import { readWorkflow } from '../../core/openapi/workflows/files/readWorkflow';
import { sourcesOf } from '../../core/openapi/workflows/files/sourcesOf';
import { productNamed } from '../../core/products/products';
import { currentVersion, pathInVersion } from '../../core/products/scope';
import { InputError } from '../../core/problems/InputError';
import { scopeOfFile } from '../../core/products/folders';
import { rewriteReferences, valuesOfProp, type Reference } from './rewriteReferences';
import { isMarkdown, listSourceFiles } from '../../core/pages/files/sourceFiles';
import { sourcePages } from '../../core/pages/files/sourcePages';
import { isShared } from './frozenSidebars';
import { contractFile, includedFile, versionFiles } from '../../core/products/versionFiles';

const siteCode = /(\.([cm]?[jt]sx?|css)|\/[^./]*)$/;

/** A product's pages and all that they read, as a new version's files. Nothing is written. */
export class PageSnapshot {
  /** The content of each copy, by its path. */
  readonly files = new Map<string, Buffer | string>();
  /** The contracts that pages read besides their own: the sources of each, by its copy's path. */
  readonly contracts = new Map<string, ContractSource[]>();
  private readonly routeOf: Map<string, string>;
  private readonly routes: Set<string | undefined>;

  constructor(
    private readonly portal: Portal,
    private readonly product: ProductSettings,
    private readonly version: string,
  ) {
    this.routeOf = new Map(sourcePages(portal).map((page) => [page.file, page.path]));
    const own = listSourceFiles(portal.dir, product.folder).filter((file) => this.isOwn(file));
    this.routes = new Set(own.map((file) => this.routeOf.get(file)));
    own.forEach((file) => this.take(file));
  }

  /** A folder may hold pages of another product's `alsoOwns` or `alsoUses`, which are never frozen. */
  private isOwn(file: string): boolean {
    const { folder } = this.product;
    if (!file.startsWith(`${folder}/`) || this.productOf(file) !== this.product) return false;
    const route = this.routeOf.get(file);
    return route === undefined || !isShared(this.portal.products, this.product, route);
  }

  private productOf(file: string): ProductSettings | undefined {
    return scopeOfFile(this.portal.products, file).product;
  }

  private copyOf(file: string): string {
    const { product, version } = this;
    return this.isOwn(file)
      ? versionFiles(product, version).pages + file.slice(product.folder.length)
      : includedFile(product, version, file);
  }

  private take(file: string): string {
    const copy = this.copyOf(file);
    if (this.files.has(copy)) return copy;
    const bytes = readFileSync(path.join(this.portal.dir, file));
    this.files.set(copy, bytes);
    if (isMarkdown(file) || /\.[jt]sx$/.test(file)) {
      const text = bytes.toString().replace(/^\uFEFF/, '');
      this.files.set(
        copy,
        rewriteReferences(text, (found) => this.retarget(found, file)),
      );
      const sources = valuesOfProp(text, 'workflow').flatMap((name) => this.takeWorkflow(name));
      this.takeOtherContract(file, [...valuesOfProp(text, 'contract'), ...sources]);
    }
    return copy;
  }

  /** Returns the names of the products whose contracts it calls. */
  private takeWorkflow(name: string): string[] {
    const workflow = readWorkflow(path.join(this.portal.dir, workflowPath(name)));
    this.take(workflowPath(name));
    return [...sourcesOf(workflow, this.portal.products).values()].flatMap(
      (one) => one?.name ?? [],
    );
  }

  private takeOtherContract(file: string, named: string[]): void {
    const read = [
      this.productOf(file),
      ...named.map((name) => productNamed(this.portal.products, name)),
    ];
    for (const other of read) {
      if (!other || other === this.product) continue;
      const copy = includedFile(this.product, this.version, contractFile(other, currentVersion));
      this.contracts.set(copy, other.contracts);
    }
  }

  private retarget({ kind, target, line }: Reference, from: string): string {
    const isLink = kind === 'link' || kind === 'image';
    const address = isLink ? target.replace(/[?#].*/, '') : target;
    const suffix = target.slice(address.length);
    if (kind === 'link' && address.startsWith('/') && !isMarkdown(address)) {
      return this.frozenRoute(address) + suffix;
    }
    const file = locate(kind, isLink ? decodePath(address) : address, from);
    if (file === undefined) return target;
    if (kind === 'import' && siteCode.test(file)) {
      return this.isOwn(file) ? this.addressOf(this.copyOf(file), from) : `@site/${file}`;
    }
    if (!isFile(path.join(this.portal.dir, file))) {
      // A link need not name a file. The build checks those that do not.
      if (kind === 'link') return target;
      throw new InputError(`${from}:${line}: there is no file ${target}.`);
    }
    if (file.startsWith('../')) {
      throw new InputError(
        `${from}:${line}: ${target} lies outside the project. Move it in first.`,
      );
    }

    // Docusaurus follows a link by file only between the pages of one folder.
    const route = kind === 'link' ? this.routeOf.get(file) : undefined;
    if (route && !(this.isOwn(file) && this.isOwn(from))) return this.frozenRoute(route) + suffix;

    const copy = kind === 'contract' ? this.takeContract(file) : this.take(file);
    const moved = this.addressOf(copy, from);
    return (isLink ? encodeURI(moved) : moved) + suffix;
  }

  private addressOf(copy: string, from: string): string {
    return posix.relative(posix.dirname(this.copyOf(from)), copy).replace(/^(?!\.\.\/)/, './');
  }

  private takeContract(file: string): string {
    const copy = includedFile(
      this.product,
      this.version,
      file.replace(/\.(json|yml)$/i, '$&.yaml'),
    );
    this.contracts.set(copy, [sourceOfFile(this.portal, file)]);
    return copy;
  }

  private frozenRoute(route: string): string {
    if (!this.routes.has(route.replace(/(.)\/$/, '$1'))) return route;
    return pathInVersion(this.product, this.version, route);
  }
}

/** The project file that an address names. A package or an outside address names none. */
function locate(kind: Reference['kind'], address: string, from: string): string | undefined {
  if (address.startsWith('@site/')) return posix.normalize(address.slice('@site/'.length));
  if (address === '' || /^([a-z][\w+.-]*:|\/\/|%\w)/i.test(address)) return undefined;
  if (kind === 'import' && !address.startsWith('.')) return undefined;
  if (!address.startsWith('/')) return posix.join(posix.dirname(from), address);
  return kind === 'image' ? posix.join('static', address) : undefined;
}

function decodePath(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}
