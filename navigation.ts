import type { Navigation } from 'provider-docs';

/** Each product's navigation. Sidebars, the phone menu and previous/next links follow from it. */
export const navigation: Navigation = {
  'user-link': {
    guides: {
      'Get started': [
        { label: 'Overview', path: '/userlink' },
        { label: 'Quickstart', path: '/guides/get-started' },
      ],
      Deposit: [
        { label: 'Plan your UX', path: '/products/deposit/plan-your-ux' },
        { label: 'Implementation', path: '/products/deposit/implementation' },
        { label: 'Best practices', path: '/products/deposit/best-practices' },
      ],
      Verify: [
        { label: 'Plan your UX', path: '/products/verify/plan-your-ux' },
        { label: 'Implementation', path: '/products/verify/implementation' },
        { label: 'Data scoping', path: '/products/verify/data-scoping' },
      ],
      Tax: [{ label: 'Implementation', path: '/products/tax/implementation' }],
      Guides: [
        {
          label: 'Webhooks',
          path: '/guides/webhooks',
          pages: [
            { label: 'Set up', path: '/guides/webhooks/how-to-set-up-webhooks' },
            { label: 'Secure', path: '/guides/webhooks/how-to-secure-webhook-endpoints' },
            { label: 'Test', path: '/guides/webhooks/how-to-test-webhook-endpoints' },
          ],
        },
        {
          label: 'Transact events',
          path: '/guides/transact-events',
          pages: [
            {
              label: 'Conversion funnel',
              path: '/guides/transact-events/create-a-conversion-funnel',
            },
            {
              label: 'Re-engagement',
              path: '/guides/transact-events/best-practices-for-re-engagement',
            },
          ],
        },
        { label: 'Build your own UX', path: '/guides/build-your-own-ux' },
        { label: 'Just-in-time flow', path: '/guides/jit-flow' },
        { label: 'Employer events', path: '/guides/employer-events' },
      ],
      'Integrations and testing': [
        { label: 'Co-auth', path: '/integrations/co-auth' },
        { label: 'Banno plugin', path: '/plugins/banno' },
        { label: 'Test a redirect', path: '/testing/redirect' },
      ],
      Tools: [
        { label: 'Test your integration', path: '/guides/test-your-integration' },
        { label: 'Coding assistants', path: '/guides/assistants' },
        { label: 'Postman and typed clients', path: '/guides/client-tools' },
      ],
    },
    reference: {
      Reference: [
        { label: 'API', path: '/reference/api' },
        { label: 'Webhook events', path: '/reference/webhooks' },
        { label: 'Transact SDK', path: '/reference/transact-sdk' },
        { label: 'Employment data', path: '/reference/employment-data' },
        { label: 'Continuous access', path: '/reference/continuous-access' },
        { label: 'Okta single sign-on', path: '/reference/okta' },
      ],
      'Both products': [
        { label: 'Simulator', path: '/reference/simulator' },
        { label: 'Security and operations', path: '/reference/security' },
        { label: 'Versions and deprecations', path: '/reference/versions' },
      ],
    },
  },
  'pay-link': {
    guides: {
      'Get started': [
        { label: 'Overview', path: '/paylink' },
        { label: 'Quickstart', path: '/paylink/guides/get-started' },
      ],
      Switch: [
        { label: 'Plan your UX', path: '/products/switch/plan-your-ux' },
        { label: 'Implementation', path: '/products/switch/implementation' },
      ],
      Manage: [
        { label: 'Plan your UX', path: '/products/manage/plan-your-ux' },
        { label: 'Implementation', path: '/products/manage/implementation' },
      ],
      Guides: [
        { label: 'Connect accounts', path: '/paylink/guides/connect-accounts' },
        { label: 'Ingest data', path: '/paylink/guides/ingest-data' },
        { label: 'Execute actions', path: '/paylink/guides/execute-actions' },
        { label: 'Optimistic actions', path: '/paylink/guides/optimistic-actions' },
        { label: 'Just-in-time flow', path: '/paylink/guides/jit-flow' },
        { label: 'CDE bypass', path: '/paylink/guides/cde-bypass' },
        { label: 'Migrate from v1', path: '/paylink/guides/migrate-to-v2' },
      ],
    },
    reference: {
      Reference: [
        { label: 'API', path: '/paylink/reference/api' },
        { label: 'Webhook events', path: '/paylink/reference/webhooks' },
        { label: 'Transact SDK', path: '/paylink/reference/transact-sdk' },
        { label: 'Glossary', path: '/paylink/reference/glossary' },
      ],
    },
  },
};
