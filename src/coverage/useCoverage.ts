import { createContext, use } from 'react';
import type { Coverage } from '../../core/coverage/summarise';
import { wordsOf, type Words } from './words';

export const CoverageContext = createContext<Coverage>(undefined as never);

export const useCoverage = (): Coverage => use(CoverageContext);

export const useWords = (): Words => wordsOf(useCoverage().catalog);
