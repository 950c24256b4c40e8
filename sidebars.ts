import { defineSidebars } from 'provider-docs';

// To change a sidebar, edit navigation.ts.
export default defineSidebars(__dirname);
