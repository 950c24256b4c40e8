import prismIncludeLanguages from '@theme/prism-include-languages';
import { Prism } from 'prism-react-renderer';

// The theme does this on every page. Here only a page that imports the component pays for it.
prismIncludeLanguages(Prism);

export { default } from '@theme-init/CodeBlock';
