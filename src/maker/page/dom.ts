// Making elements. Users' text goes in only as text.

type Child = Node | string | false | undefined;

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(text: string, onclick: () => unknown, className: string = ''): HTMLButtonElement {
  return make('button', { type: 'button', className, onclick }, text);
}

/** Gives whether the user agreed. */
export function ask(question: string, yes: string): Promise<boolean> {
  const dialog = element<HTMLDialogElement>('ask');
  element('question').textContent = question;
  element('yes').textContent = yes;
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'), { once: true }),
  );
}
