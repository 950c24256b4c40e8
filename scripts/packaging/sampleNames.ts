/** The files and folders that make the sample portal, and that `init` gives to an owner. */
export const sampleNames = `changelog data docs navigation.ts openapi paylink paylink_versioned_docs
paylink_versioned_sidebars paylink_versions.json published-routes.txt redirects.ts simulation
site.config.ts static`.split(/\s/);
