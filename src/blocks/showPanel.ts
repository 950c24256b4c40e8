/** Shows the example that one of a frame's tabs stands for. */
export function showPanel(tab: Element): void {
  const frame = tab.closest('.code');
  const panels = frame?.querySelectorAll(':scope > pre');
  frame?.querySelectorAll('[data-example]').forEach((other, index) => {
    other.setAttribute('aria-pressed', String(other === tab));
    panels?.[index]?.toggleAttribute('hidden', other !== tab);
  });
}
