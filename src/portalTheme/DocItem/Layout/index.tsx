export { DocPage as default } from '@portal/src/shell/DocPage';
