import { isObject } from '../../contract/json';
import type { Contract, MediaType } from '../../contract/types';
import type { Example } from '../listExamples';
import { kindOf } from '../mediaTypes';
import { formText } from './form';
import { SchemaView } from './SchemaView';
import { valueText } from './valueText';

/** One entry of a `content` map. */
export interface Media {
  contract: Contract;
  type: string;
  media: MediaType;
}

/** An example as the text of any media type but multipart. */
export function mediaText({ contract, type, media }: Media, example: Example): string {
  const { value, serialized } = example;
  if (serialized !== undefined) return serialized.toWellFormed();
  const schema = SchemaView.ofMedia(contract, media);
  return kindOf(type) === 'form' && isObject(value)
    ? formText(value, schema.narrowedTo(value), media)
    : valueText(type, value, schema);
}
