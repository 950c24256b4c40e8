name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

# A deployment that has begun is left to finish; a pull request's older run is not.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  NODE_VERSION: 22

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # For the dates of pages' last updates, and to compare with the base of a pull request.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - run: npm ci
      # Before the tests, so that a reviewer has it when they fail. GitHub takes a summary of up to 1 MiB.
      - name: Summarise the API changes
        if: github.event_name == 'pull_request'
        run: npm run --silent api:diff -- --since "$BASE" --format markdown | head -c 1000000 >> "$GITHUB_STEP_SUMMARY"
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
      - name: Summarise the changes in coverage
        if: github.event_name == 'pull_request' && hashFiles('data/providers.json') != ''
        run: |
          git show "$BASE:data/providers.json" > "$RUNNER_TEMP/providers.json" || exit 0
          printf '\n## Coverage\n\n' >> "$GITHUB_STEP_SUMMARY"
          npm run --silent providers -- data/providers.json --since "$RUNNER_TEMP/providers.json" | head -c 40000 >> "$GITHUB_STEP_SUMMARY"
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
      - run: npm test
      # A reviewer unpacks it and runs `npm run serve -- --dir FOLDER`.
      - uses: actions/upload-artifact@v7
        if: github.event_name == 'pull_request'
        with:
          name: site
          path: build
          retention-days: 14
          if-no-files-found: ignore

  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    outputs:
      # A job's condition cannot read secrets. This passes on only whether there is one.
      publishes-search: ${{ steps.search.outputs.has-key }}
    steps:
      # First, so that none of the project's code has run when the admin key is here.
      - id: search
        run: |
          admin=$(tr -d '[:space:]' <<< "$ADMIN_KEY")
          if [ -n "$admin" ] && [[ "$PUBLIC_VALUES" == *"$admin"* ]]; then
            echo "::error::A variable holds the Typesense admin key, and every reader could see it. TYPESENSE_SEARCH_KEY needs a key whose only action is documents:search."
            exit 1
          fi
          echo "has-key=${admin:+true}" >> "$GITHUB_OUTPUT"
        env:
          ADMIN_KEY: ${{ secrets.TYPESENSE_ADMIN_KEY }}
          PUBLIC_VALUES: ${{ vars.TYPESENSE_SEARCH_KEY }} ${{ vars.TYPESENSE_URL }} ${{ vars.TYPESENSE_COLLECTION }}
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci
      - run: npm run build
        env:
          SITE_URL: ${{ vars.SITE_URL || steps.pages.outputs.origin }}
          BASE_URL: ${{ vars.BASE_URL || steps.pages.outputs.base_path }}
          PROVIDERS_FILE: ${{ vars.PROVIDERS_FILE }}
          TYPESENSE_URL: ${{ vars.TYPESENSE_URL }}
          TYPESENSE_COLLECTION: ${{ vars.TYPESENSE_COLLECTION }}
          TYPESENSE_SEARCH_KEY: ${{ vars.TYPESENSE_SEARCH_KEY }}
          MIXPANEL_TOKEN: ${{ vars.MIXPANEL_TOKEN }}
          MIXPANEL_HOST: ${{ vars.MIXPANEL_HOST }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # After the deployment, so that no hit leads to a page that is not there yet.
  search:
    needs: [build, deploy]
    if: needs.build.outputs.publishes-search == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          name: github-pages
      - run: mkdir build && tar -xf artifact.tar -C build
      - run: npm run search:publish
        env:
          TYPESENSE_URL: ${{ vars.TYPESENSE_URL }}
          TYPESENSE_COLLECTION: ${{ vars.TYPESENSE_COLLECTION }}
          TYPESENSE_ADMIN_KEY: ${{ secrets.TYPESENSE_ADMIN_KEY }}
