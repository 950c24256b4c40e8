export { DocPage as default } from '@site/src/shell/DocPage';
