import { translate } from '@docusaurus/Translate';
import { showRequestFirst } from './showRequestFirst';

/** What a reader can change about a frame, apart from its code. */
interface State {
  tab: number;
  isEnlarged: boolean;
  /** Its form is open. */
  isEditing: boolean;
  /** A live request waits for the reader's word. */
  isConfirming?: boolean;
  /** How the last Copy ended, while its button says so. */
  copy?: 'copied' | 'selected';
  /** The button that waits for something. */
  busy?: Element;
  failure?: string;
}

/** Gives the HTML of the reader's version of a panel. */
export type Write = (language: string, builtHtml: string) => string;

interface Code {
  builtHtml: string;
  write?: Write;
}

const asBuilt: State = { tab: 0, isEnlarged: false, isEditing: false };

/** The bar of a stand-in is a frame without code. */
const frameElements = '.code, .stand-in-bar';

const frames = new WeakMap<Element, Frame>();
let enlarged: Frame | undefined;

export const shrinkEnlarged = (): void => enlarged?.set({ isEnlarged: false });

/**
 * The owner of a sample's frame, which is HTML that React never hydrates. It holds the frame's
 * language, the reader's version of its code, the slot for its answer and its passing states, and
 * nothing else writes to them.
 */
export class Frame {
  /** The frame that an element is, or stands in. */
  static of(inner: Element): Frame {
    const element = inner.closest(frameElements) as HTMLElement;
    const frame = frames.get(element) ?? new Frame(element);
    frames.set(element, frame);
    return frame;
  }

  /** Undoes all but the language in each frame of a block. */
  static restoreAll(block: Element): void {
    block.querySelectorAll(frameElements).forEach((element) => frames.get(element)?.restore());
  }

  private current = asBuilt;
  private readonly codes = new Map<HTMLElement, Code>();
  private readonly listeners = new Set<() => void>();
  private added: { slot?: HTMLElement; gap?: HTMLElement; alert?: HTMLElement } = {};

  private constructor(readonly element: HTMLElement) {}

  get state(): State {
    return this.current;
  }

  get panels(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(':scope > pre')];
  }

  get tabs(): Element[] {
    return [...this.element.querySelectorAll('[data-example]')];
  }

  /** The element under the frame in which Run draws the editor and the answer. */
  get slot(): HTMLElement {
    if (this.added.slot) return this.added.slot;
    const slot = Object.assign(document.createElement('div'), { className: 'code-slot' });
    (this.added.gap ?? this.element).after(slot);
    return (this.added.slot = slot);
  }

  button(name: 'run' | 'edit' | 'copy' | 'enlarge' | 'sign-in'): HTMLElement | null {
    return this.element.querySelector(`button[data-${name}]`);
  }

  set(changes: Partial<State>): void {
    this.draw({ ...this.current, ...changes });
    this.listeners.forEach((listener) => listener());
  }

  /** Tells of each change to its state. Returns a function that stops it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  builtHtml(panel: HTMLElement): string {
    return this.codes.get(panel)?.builtHtml ?? panel.innerHTML;
  }

  translate(panel: HTMLElement, builtHtml: string, language: string): void {
    panel.dataset.forLanguage = language;
    this.drawCode(panel, { ...this.codes.get(panel), builtHtml });
    showRequestFirst(panel);
  }

  /** Shows the reader's version of a panel or, without `write`, the built one again. */
  rewrite(panel: HTMLElement, write?: Write): void {
    if (write !== this.codes.get(panel)?.write)
      this.drawCode(panel, { builtHtml: this.builtHtml(panel), write });
  }

  private restore(): void {
    this.listeners.clear();
    this.draw(asBuilt);
    this.panels.forEach((panel) => this.rewrite(panel));
    this.added.slot?.remove();
    this.added = {};
  }

  private drawCode(panel: HTMLElement, code: Code): void {
    const { builtHtml, write } = code;
    this.codes.set(panel, code);
    // These show the chosen server, which the new HTML does not know.
    const hosts = panel.querySelectorAll('[data-host]');
    panel.innerHTML = write?.(panel.dataset.forLanguage ?? '', builtHtml) ?? builtHtml;
    panel
      .querySelectorAll('[data-host]')
      .forEach((host, at) => host.replaceWith(hosts[at] ?? host));
    panel.toggleAttribute('data-edited', write !== undefined);
  }

  private draw(state: State): void {
    const { tab, isEnlarged, isEditing, copy, busy, failure } = state;
    const before = this.current;
    this.current = state;
    if (tab !== before.tab) {
      this.tabs.forEach((one, index) => one.setAttribute('aria-pressed', String(index === tab)));
      this.panels.forEach((one, index) => (one.hidden = index !== tab));
    }
    if (isEnlarged !== before.isEnlarged) this.drawSize(isEnlarged);
    if (copy !== before.copy) this.button('copy')?.replaceChildren(copyLabel(copy));
    if (failure !== before.failure) this.drawFailure(failure);
    this.button('edit')?.setAttribute('aria-expanded', String(isEditing));
    before.busy?.removeAttribute('aria-busy');
    busy?.setAttribute('aria-busy', 'true');
  }

  private drawSize(isEnlarged: boolean): void {
    const { element, added } = this;
    this.button('enlarge')?.setAttribute('aria-pressed', String(isEnlarged));
    if (!isEnlarged) {
      element.removeAttribute('popover');
      added.gap?.remove();
      enlarged = added.gap = undefined;
      return;
    }
    shrinkEnlarged();
    enlarged = frames.get(element);
    // The frame leaves the flow, and the page behind it must not move.
    added.gap = Object.assign(document.createElement('div'), { className: 'code-gap' });
    added.gap.style.height = `${element.offsetHeight}px`;
    element.after(added.gap);
    element.popover = 'auto';
    element.showPopover();
    element.ontoggle = ({ newState }) => newState === 'closed' && this.set({ isEnlarged: false });
  }

  private drawFailure(textContent?: string): void {
    this.added.alert?.remove();
    if (!textContent) return;
    this.added.alert = Object.assign(document.createElement('span'), {
      role: 'alert',
      textContent,
    });
    (this.element.querySelector('.code-bar') ?? this.element).append(this.added.alert);
  }
}

function copyLabel(copy: State['copy']): string {
  if (copy === 'copied') return translate({ message: 'Copied' });
  return copy ? translate({ message: 'Selected' }) : translate({ message: 'Copy' });
}
