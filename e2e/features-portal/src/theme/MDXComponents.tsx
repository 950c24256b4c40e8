import MDXComponents from '@theme-original/MDXComponents';

export default { ...MDXComponents, Crumb: ({ children }) => <mark>{children}</mark> };
