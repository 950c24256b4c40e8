export const navigation = {
  'the-shop': {
    guides: {
      'Get started': [
        { label: 'Overview', path: '/shop' },
        { label: 'Quickstart', path: '/guides/get-started' },
      ],
      Guides: [
        {
          label: 'Ovens',
          path: '/guides/ovens',
          pages: [{ label: 'Cleaning', path: '/guides/ovens/cleaning' }],
        },
        { label: 'Test a redirect', path: '/testing/redirect' },
      ],
    },
    reference: {
      Reference: [
        { label: 'API', path: '/reference/api' },
        { label: 'Webhook events', path: '/reference/webhooks' },
      ],
    },
  },
  'the-depot': {
    guides: {
      'Get started': [{ label: 'Overview', path: '/depot' }],
      Returns: [{ label: 'Implementation', path: '/products/returns/implementation' }],
    },
    reference: { Reference: [{ label: 'API', path: '/depot/reference/api' }] },
  },
  mill: {
    guides: { 'Get started': [{ label: 'Overview', path: '/tools/mill' }] },
    reference: { Reference: [{ label: 'API', path: '/tools/mill/endpoints' }] },
  },
};
