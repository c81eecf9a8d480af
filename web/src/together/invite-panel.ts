// The invite as a link to send, and as a QR code for a phone in the same room.

import { encode } from "uqr";
import { copyButton, localWarning, pageAddress } from "../share/fields.ts";
import { button, h } from "../ui/dom.ts";
import { inviteFragment } from "./invite.ts";
import { follow } from "./live.ts";
import type { Party } from "./party.ts";

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** One pixel a module. The style sheet enlarges it. */
function drawCode(canvas: HTMLCanvasElement, text: string): void {
  const { data, size } = encode(text, { ecc: "L", border: QUIET_ZONE });
  canvas.width = canvas.height = size;
  const pixels = Uint8ClampedArray.from(
    data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255])),
  );
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, size), 0, 0);
}

export function invitePanel(party: Party): HTMLElement {
  const field = h("input", {
    type: "text",
    readOnly: true,
    class: "share-text",
    onfocus: () => field.select(),
  });
  const code = h("canvas", { class: "qr", role: "img", "aria-label": "The invite as a QR code" });
  const note = h("p", { class: "muted", "aria-live": "polite" });
  const send = () => navigator.share({ title: "Play cubcast with me", url: field.value }).catch(() => {});
  const buttons = h(
    "div",
    { class: "row" },
    copyButton("Copy the link", field),
    "share" in navigator && button("Send…", send),
  );
  const label = h("label", { class: "share-field" }, h("span", {}, "Invite link"), field);
  const warning = localWarning("Friends elsewhere need a hosted copy of cubcast.");
  const panel = h(
    "section",
    { class: "invite" },
    h("div", { class: "stack" }, label, buttons, note),
    code,
    warning,
  );
  const first = party.invite;
  follow(party, panel, () => {
    const link = pageAddress() + inviteFragment(party.invite);
    if (field.value !== link) {
      field.value = link;
      drawCode(code, link);
    }
    const isOpen = party.connection.state === "connected";
    code.hidden = buttons.hidden = !isOpen;
    if (warning) warning.hidden = !isOpen;
    const ready =
      party.invite === first
        ? "Anyone who has it can join."
        : "This is a new link. The last one no longer works.";
    const said = isOpen ? ready : "It works once you are connected.";
    if (note.textContent !== said) note.textContent = said;
  });
  return panel;
}
