import type { Compiler, RspackPluginInstance } from '@rspack/core';

/**
 * Chrome walks the whole document for each getElementsByTagName(), even to return its first match.
 * The chunk loader, Helmet and Docusaurus's prefetch make a dozen such calls at start-up, which
 * on a long reference page cost more than hydration. These rewrites find the same elements.
 */
function rewriteLookups(code: string): string {
  return code
    .replace(/document\.getElementsByTagName\(([^()]+)\)\[0\]/g, 'document.querySelector($1)')
    .replace(/document\.(getElementsByTagName\(["']script["']\))/g, 'document.head.$1');
}

/** Applies them to the framework's two bundles alone; the others hold pages' text. */
export const cheapLookups: RspackPluginInstance = {
  apply({ hooks, rspack }: Compiler): void {
    hooks.thisCompilation.tap('cheapLookups', (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE;
      compilation.hooks.processAssets.tap({ name: 'cheapLookups', stage }, () => {
        for (const { name, source } of compilation.getAssets()) {
          if (!/^assets\/js\/(runtime~)?main\.\w+\.js$/.test(name)) continue;
          compilation.updateAsset(
            name,
            new rspack.sources.RawSource(rewriteLookups(source.source().toString())),
          );
        }
      });
    });
  },
};
