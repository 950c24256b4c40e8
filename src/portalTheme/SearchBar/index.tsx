export { Search as default } from '@portal/src/search/Search';
