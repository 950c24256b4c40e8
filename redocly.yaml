extends:
  - recommended

plugins:
  - scripts/test/redoclyPlugin.mjs

rules:
  # `DELETE /pay-link/accounts/` really ends in a slash.
  no-path-trailing-slash: off
  # The hosts are placeholders, which the build replaces from the site settings.
  no-server-example.com: off
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
