/** All that a simulation imports. The package exports this file as `provider-docs/simulator`. */

export type { Schema, SchemaObject } from '../openapi/contract/types';
export { didYouMean, nearest } from '../problems/nearest';
export { invalidRequest, Refusal } from './answers/Refusal';
export { copyJson, isRecord } from './contract/json';
export { mergedKeyword, schemaParts } from './contract/schemaParts';
export type * from './contract/types';
export type * from './controls/signIn';
export { checkSchema, type Complaint } from './requests/checkSchema';
export type * from './simulation';
export type { EmittedEvent, LoggedEvent } from './state';
export { sign, toHex } from './time/sign';
export { cloudEventHeaders } from './time/plainWebhooks';
export { pdfOf } from './answers/pdf';
export type { Randomness } from './random';
export type { Records } from '../resources/engine/store';
