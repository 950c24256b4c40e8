/** Shows one of the examples in the frame that `picker` belongs to. */
export function showPanel(picker: Element, chosen: number): void {
  picker
    .closest('.code')
    ?.querySelectorAll('pre')
    .forEach((panel, index) => (panel.hidden = index !== chosen));
}
