// The handle by which a row of a list is moved: by dragging it with the mouse or a finger, or with the arrow keys.

import { iconButton } from "../../ui/icons.ts";

const middleOf = (row: Element) => {
  const { top, height } = row.getBoundingClientRect();
  return top + height / 2;
};

/** It must be a child of its row. `move` gets the row's new index. */
export function reorderHandle(label: string, move: (to: number) => unknown): HTMLButtonElement {
  const handle = iconButton("grip", label, () => {});
  handle.title = `${label}: drag, or press the up and down arrows`;
  handle.classList.add("handle");
  const row = () => handle.parentElement as HTMLElement;
  const index = () => [...(row().parentElement?.children ?? [])].indexOf(row());
  let grabbedAt: number | undefined;

  // The neighbour is what moves, since an element that is taken out of the page loses the pointer and the focus.
  const step = (way: number): boolean => {
    const neighbour = way < 0 ? row().previousElementSibling : row().nextElementSibling;
    if (neighbour) row()[way < 0 ? "after" : "before"](neighbour);
    return neighbour !== null;
  };
  handle.onkeydown = (event) => {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    if (step(way)) move(index());
  };
  handle.onpointerdown = ({ pointerId }) => {
    if (handle.disabled) return;
    handle.setPointerCapture(pointerId);
    grabbedAt = index();
    row().classList.add("dragged");
  };
  handle.onpointermove = ({ clientY }) => {
    if (grabbedAt === undefined) return;
    const isPast = (other: Element | null, way: number) => other && way * (clientY - middleOf(other)) >= 0;
    while (isPast(row().previousElementSibling, -1)) step(-1);
    while (isPast(row().nextElementSibling, 1)) step(1);
    row().scrollIntoView({ block: "nearest" });
  };
  handle.onlostpointercapture = () => {
    row().classList.remove("dragged");
    if (grabbedAt !== undefined && index() !== grabbedAt) move(index());
    grabbedAt = undefined;
  };
  return handle;
}
