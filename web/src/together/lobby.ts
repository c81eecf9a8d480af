// The lobby's dialog: the question before any contact, the steps of connecting, and then the players and the game.

import { some } from "../base/words.ts";
import { reloadUpdated } from "../shell/offline.ts";
import { ask, openDialog } from "../ui/dialog.ts";
import { button, type Child, type Choice, choiceButtons, h } from "../ui/dom.ts";
import type { Step } from "./broker.ts";
import { gameForm, gameSummary } from "./game-panel.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { invitePanel } from "./invite-panel.ts";
import { follow, live } from "./live.ts";
import type { Connection, Party } from "./party.ts";
import { playerList, profileForm } from "./players.ts";
import { fetchServers, iceHosts, type Servers } from "./servers.ts";

const STEPS: Record<Step, string> = {
  broker: "Reaching the broker…",
  host: "Calling the host…",
  route: "Finding a route to the host…",
};

/** What the player was asked about is what is contacted, for as long as the party lasts. */
const serversOf = new WeakMap<Party, Servers>();
let shown: { party: Party; dialog: HTMLDialogElement } | undefined;

function consentLine(servers: Servers): HTMLElement {
  const helpers = iceHosts(servers);
  return h(
    "p",
    { class: "consent" },
    "Connecting contacts the broker ",
    h("strong", {}, servers.broker.host),
    ", which introduces the players. ",
    helpers.length > 0 && `To find a route it also uses ${some(helpers, helpers.length)}. `,
    "Players who connect see one another's IP address.",
  );
}

const problemLine = (text?: string | false) => text && h("p", { role: "alert", class: "problem" }, text);

function connectionPanel(party: Party, connection: Connection, servers: Servers): Child {
  if (connection.state === "unasked") return consentLine(servers);
  if (connection.state === "failed") return problemLine(connection.reason);
  if (connection.state !== "connecting") return undefined;
  const { step, after } = connection;
  const doing = after && party.isPlaying ? "Trying to get back in." : "";
  return [
    problemLine(after),
    h("p", { role: "status" }, `${doing} ${STEPS[step]}`.trim()),
    h("progress", { "aria-label": "Connecting" }),
  ];
}

export async function confirmLeaving(party: Party): Promise<void> {
  const hasGuests = party.status.peers.some(({ state }, slot) => slot > 0 && /waiting|playing/.test(state));
  if (party instanceof Host && hasGuests) {
    const warning = "You are the host, so this ends the game for everybody.";
    if ((await ask("End the game?", warning, ["End the game", "Stay"])) !== "End the game") return;
  }
  if (party instanceof Guest) party.forgetInvite();
  party.quit();
}

function goOnAlone(party: Guest): void {
  party.forgetInvite();
  party.leave();
  party.shell.resume();
}

/** The first is the main one. */
function actionsOf(party: Party, servers: Servers, close: () => void): (Choice | false)[] {
  const { connection, isPlaying } = party;
  const connect = () => party.connect(servers);
  if (connection.state === "unasked") return [["Connect", connect]];
  if (connection.state === "connected") {
    const isCutOff = party instanceof Host && !party.isReachable;
    const start = party instanceof Host && (() => party.start());
    return [
      isPlaying && ["Back to the game", close],
      start && ["Start", start],
      isCutOff && ["Try again", connect],
    ];
  }
  const remedy = connection.state === "failed" && connection.remedy;
  return [
    party instanceof Guest && isPlaying && ["Go on alone", () => goOnAlone(party)],
    remedy === "retry" && ["Try again", connect],
    remedy === "reload" && ["Reload", reloadUpdated],
  ];
}

function hintOf(party: Party): string {
  if (party.connection.state !== "connected") return "";
  if (!(party instanceof Host)) return party.status.round === 0 ? "Waiting for the host to start…" : "";
  if (!party.isReachable) return "The broker cannot be reached, so nobody new can join for now.";
  return party.isPlaying
    ? "Start begins a new round for everybody."
    : "Friends can also join after the start.";
}

function footer(party: Party, servers: Servers, close: () => void): HTMLElement {
  const actions = () => actionsOf(party, servers, close).filter((action) => action !== false);
  const read = () => ({
    labels: actions().map(([label]) => label),
    exit: party.connection.state === "connected" || party.isPlaying ? "Leave" : "Cancel",
    hint: hintOf(party),
  });
  return live(party, read, ({ exit, hint }) => [
    choiceButtons(actions()),
    button(exit, () => confirmLeaving(party)),
    hint && h("p", { class: "muted", role: "status" }, hint),
  ]);
}

function titleOf(party: Party): string {
  if (party instanceof Host || party.connection.state === "connected") return "Play together";
  return party.isPlaying ? "Disconnected" : "Join the game";
}

function buildLobby(party: Party, servers: Servers): HTMLDialogElement {
  const isHost = party instanceof Host;
  const welcome = h(
    "p",
    { class: "lobby-welcome" },
    isHost
      ? "Send a link, and up to seven friends are in your map. Nobody needs an account."
      : "A friend has invited you to a game of cubcast, right here in the browser.",
  );
  const [invite, profile, players] = [invitePanel(party), profileForm(party), playerList(party)];
  const game = isHost ? gameForm(party) : gameSummary(party);
  const people = h("div", { class: "stack lobby-people" }, isHost && invite, profile, players);
  const connection = live(
    party,
    () => party.connection,
    (now) => connectionPanel(party, now, servers),
  );
  const problem = live(party, () => isHost && party.problem, problemLine);
  const dialog = openDialog(
    titleOf(party),
    [welcome, h("div", { class: "lobby-columns" }, people, game)],
    // What must be read before a button is pressed stays beside it, however small the screen.
    {
      class: "lobby",
      closable: false,
      actions: [connection, problem, footer(party, servers, () => dialog.close())],
    },
  );
  const focusMain = () =>
    dialog.querySelector<HTMLElement>(".dialog-actions button")?.focus({ preventScroll: true });
  const heading = dialog.querySelector("h2") as HTMLElement;
  heading.tabIndex = -1;
  let last = party.connection.state;
  follow(party, dialog, () => {
    const { state } = party.connection;
    if (state === "left") return dialog.close();
    heading.textContent = titleOf(party);
    const isIn = dialog.classList.toggle("wide", state === "connected");
    players.hidden = game.hidden = !isIn;
    welcome.hidden = state !== "unasked";
    profile.hidden = !isIn && (party.isPlaying || state === "failed");
    // A second press of the key that connected must not start the game, or leave it.
    if (state !== last && (state === "failed" || party.isPlaying)) focusMain();
    else if (state !== last) heading.focus();
    last = state;
  });
  focusMain();
  return dialog;
}

/** Escape, or a phone's or a gamepad's Back, leads to the round if there is one to go back to. */
function handleClosing(party: Party, dialog: HTMLDialogElement): void {
  const back = (event: Event) => {
    if (party.isPlaying && party.connection.state === "connected") return;
    event.preventDefault();
    if (!party.isPlaying) confirmLeaving(party);
  };
  // Browsers let a second Escape close a dialog, whatever becomes of "cancel".
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && back(event));
  dialog.addEventListener("cancel", (event) => event.target === dialog && back(event));
  dialog.addEventListener("close", () => party.isPlaying || showLobby(party));
}

export async function showLobby(party: Party): Promise<void> {
  let servers = serversOf.get(party);
  try {
    servers ??= await fetchServers(new URL(location.href));
  } catch (error) {
    party.leave();
    throw error;
  }
  serversOf.set(party, servers);
  if (party.left.aborted || (shown?.party === party && shown.dialog.open)) return;
  shown = { party, dialog: buildLobby(party, servers) };
  handleClosing(party, shown.dialog);
}
