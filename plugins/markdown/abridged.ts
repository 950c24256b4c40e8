import type { EntryModel, FieldModel, Part } from '../../core/openapi/reference/model';
import { anchorWithin } from '../../core/openapi/anchorWithin';
import { note } from '../../core/openapi/reference/prose';
import { countFields } from '../../core/openapi/reference/size';

const mostAnswerFields = 50;

/** A long answer keeps the first level of its objects, whose own copies have the rest. */
export function abridged(entry: EntryModel): EntryModel {
  const sections = entry.sections.map((section) => {
    const isAnswer = section.anchor === anchorWithin(entry.anchor, 'response');
    const isLong = isAnswer && countFields(section.parts) > mostAnswerFields;
    return isLong ? { ...section, parts: shorten(section.parts, section.parts) } : section;
  });
  return { ...entry, sections };
}

/** `about` says what the value is whose fields are among these parts. */
function shorten(parts: Part[], about: Part[]): Part[] {
  const isObject = about.some((part) => part.kind === 'objects');
  const shortenField = (field: FieldModel): FieldModel => ({
    ...field,
    children: isObject && field.presence !== 'option' ? [] : shorten(field.children, field.about),
  });
  return parts.flatMap((part): Part[] => {
    if (part.kind !== 'fields') return [part];
    const shorter = { ...part, fields: part.fields.map(shortenField) };
    const isCut = part.fields.some(
      ({ presence, children }) => isObject && presence !== 'option' && countFields(children) > 0,
    );
    return isCut ? [note("Its nested fields are in the object's own file."), shorter] : [shorter];
  });
}
