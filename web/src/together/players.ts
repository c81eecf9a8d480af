// The players: this one's name and colour, the lobby's list, and a round's scores.

import { LIMIT_PLAYERS, type PeerState, type Profile } from "#api";
import { engine } from "../engine/instance.ts";
import { type Child, h } from "../ui/dom.ts";
import { Host } from "./host.ts";
import { follow, live } from "./live.ts";
import type { Party } from "./party.ts";
import { NAME_LENGTH } from "./profile.ts";

const tint = (color: number) => ({
  "--tint": `rgb(${color & 255} ${(color >> 8) & 255} ${(color >> 16) & 255})`,
});

/** `bdi` keeps a name that is written from right to left from turning its neighbours round. */
function nameTag({ name, color }: Profile, note?: string | false): HTMLElement {
  const choice = engine.api.playerColors()[color];
  const dot = h("i", { role: "img", "aria-label": choice.name, style: tint(choice.color) });
  return h(
    "span",
    { class: "name-tag" },
    dot,
    h("bdi", {}, name),
    note && h("small", { class: "muted" }, note),
  );
}

export function profileForm(party: Party): HTMLElement {
  const name = h("input", {
    type: "text",
    value: party.profiles.read().name,
    maxLength: NAME_LENGTH,
    autocomplete: "off",
    spellcheck: false,
    onchange: () => {
      party.setProfile({ name: name.value });
      name.value = party.profiles.read().name;
    },
  });
  const colors = engine.api.playerColors().map(({ name, color }, index) =>
    h("input", {
      type: "radio",
      name: "player-color",
      title: name,
      "aria-label": name,
      style: tint(color),
      onchange: () => party.setProfile({ color: index }),
    }),
  );
  const form = h(
    "div",
    { class: "profile" },
    h("label", {}, h("span", {}, "Your name"), name),
    h("fieldset", {}, h("legend", {}, "Your colour"), colors),
  );
  // The host has the last word on colours, since no two players share one.
  follow(party, form, () => {
    const { peers, slot } = party.status;
    const own = (peers[slot]?.profile ?? party.profiles.read()).color;
    const taken = peers.filter((peer, at) => at !== slot && peer.state !== "none");
    for (const [index, radio] of colors.entries()) {
      radio.checked = index === own;
      radio.disabled = index !== own && taken.some(({ profile }) => profile.color === index);
    }
  });
  return form;
}

function describePeer(state: PeerState, slot: number, party: Party): string {
  const { round, slot: own } = party.status;
  const doing = state === "dropped" ? "away" : state === "waiting" && round > 0 && "loading";
  return [slot === 0 && "host", slot === own && "you", doing].filter(Boolean).join(" · ");
}

function pingOf(party: Party, slot: number): HTMLElement {
  const ping = h("small", { class: "ping muted", "aria-hidden": "true" });
  follow(party, ping, () => {
    const { pingMs, state } = party.status.peers[slot];
    ping.textContent = slot > 0 && state !== "dropped" && pingMs > 0 ? `${pingMs} ms` : "";
  });
  return ping;
}

export function playerList(party: Party): HTMLElement {
  const read = () =>
    party.status.peers.flatMap(({ state, profile }, slot) =>
      state === "none" ? [] : { slot, profile, note: describePeer(state, slot, party) },
    );
  const remove = (host: Host, slot: number, { name }: Profile) =>
    h(
      "button",
      {
        type: "button",
        class: "small quiet",
        "aria-label": `Remove ${name}`,
        onclick: () => host.remove(slot),
      },
      "Remove",
    );
  const heading = h("h3", { "aria-live": "polite" });
  const list = live(party, read, (peers) => {
    heading.textContent = `Players: ${peers.length} of ${LIMIT_PLAYERS}`;
    const rows = peers.map(({ slot, profile, note }) =>
      h(
        "li",
        {},
        nameTag(profile, note),
        pingOf(party, slot),
        party instanceof Host && slot > 0 && remove(party, slot, profile),
      ),
    );
    return [
      h("ul", { class: "players", "aria-label": "Players" }, rows),
      peers.length === 1 &&
        h("p", { class: "empty-seat muted" }, "Friends appear here as they open your link."),
    ];
  });
  return h("section", { class: "stack" }, heading, list);
}

/** Best first, against each other. */
export function scoreTable(party: Party, isVersus: boolean): Child {
  const read = () =>
    engine.api
      .players()
      .map(({ profile, score, falls, present, isViewer }) => ({ profile, score, falls, present, isViewer }))
      .sort((a, b) => (isVersus ? b.score - a.score || a.falls - b.falls : 0));
  const column = (name: string) => h("th", { scope: "col" }, name);
  return live(party, read, (players) =>
    h(
      "table",
      { class: "scores" },
      h("thead", {}, h("tr", {}, column("Player"), isVersus && column("Score"), column("Falls"))),
      h(
        "tbody",
        {},
        players.map(({ profile, score, falls, present, isViewer }) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, nameTag(profile, isViewer ? "you" : !present && "away")),
            isVersus && h("td", {}, score),
            h("td", {}, falls),
          ),
        ),
      ),
    ),
  );
}
