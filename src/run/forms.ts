// What a plain Run does not need. `WithForms` loads it.
export { Editor } from './Editor';
export { PanelBody } from './Panel/PanelBody';
export { StandIn } from './StandIn';
