// Builds "Saffron", the game among the templates, in the order of docs/tutorial.md.

import type { Designer } from "./designer.ts";

/** Takes one of the tutorial's pictures. */
export type Shoot = (name: string) => Promise<void>;

export async function beginGame(d: Designer): Promise<void> {
  await d.makeMap();
  await d.button(/^Levels/).click();
  await d.button("Add a level").click();
  await d.button("Add a level").click();
  await d.button("Game settings").click();
  await d.fill({
    Title: "Saffron",
    About: "The cat is out again, and tonight the smoke walks.",
    Cover: { picture: "cover.svg" },
    Weapons: true,
    Ammunition: true,
    "Opening story: title": "Saffron",
    "Opening story":
      "One night a year, the smoke of the town's ovens gets up and walks.\nEveryone knows to keep the cat in.\nYou left a window open.",
    "Ending: title": "Home",
    Ending:
      "The smoke goes back to its chimneys. Saffron lets you carry her.\nAt the door, she asks to be let out.",
    Credits: "Made in the cubcast editor",
  });
  await d.done();
}

export async function buildMarket(d: Designer, shoot: Shoot): Promise<void> {
  await d.openLevel(1);
  await d.levelSettings({
    Name: "The Market",
    Hint: "Take the lantern, and look for an orange cat",
    Sky: { picture: "medina/sky" },
    Music: { picture: "Medina" },
    "Dim light": true,
    "Dim light: colour": "#c8a0a0",
  });
  await d.surface("Ground", "medina/cobbles");
  await d.zoomOut(4);
  await d.newBrush("House");
  await d.stroke("Room", "0,0 9,2");
  await d.stroke("Room", "0,2 9,6");
  await d.stroke("Room", "9,0 19,8");
  await d.stroke("Room", "3,8 19,16");
  await d.stroke("Room", "19,1 25,7");
  await d.stroke("Room", "19,10 23,14");
  await d.newBrush("Tower");
  await d.stroke("Line", "1,1 8,1");
  await d.put("19,1 19,7 25,4 3,16");
  await d.brush("Floor").click();
  await d.stroke("Line", "9,3 9,5");
  await d.brush("Start").click();
  await d.put("1,4");
  await d.place("Lit window", "2,2 7,2 3,6 6,6 12,0 16,0 12,8 25,2 25,6 22,1 22,7 8,16 12,16 16,16 19,9");
  await d.newBrush("Wall", "medina/rugs");
  await d.put("14,11 15,11 9,8");
  await d.newBrush("Wall", "medina/spices");
  await d.put("14,13 15,13 10,16 14,16");
  await d.place("Tree", "10,1 18,1 10,7 24,2 24,6");
  await d.place("Fountain", "14,2 14,6");
  await d.place("Standing lamp", "22,3 23,5 17,7 8,9 8,15");
  await d.place("Grate", "19,3 19,5");
  await d.brush("Door").click();
  await d.put("19,4 16,8");
  await d.place("Secret wall", "19,12");
  await d.editBrush({ Picture: { picture: "medina/ochre-loose" } });
  await d.place("Treasure", "22,11 22,13");
  await d.height("Raise", 0.75, "4,9 6,15");
  await d.stroke("Stairs", "9,11 6,13");

  await d.look("11,5 19,4");
  await d.tool("Room");
  await shoot("rooms");

  await d.place("Exit", "21,5");
  await d.look("20,4 21,5");
  await d.button("Edit brush").click();
  await d.fill({
    Picture: { picture: "cat.svg" },
    Frames: "4",
    "Frames a second": "4",
    Size: "0.6",
    "Gives light": true,
    "Gives light: colour": "#504028",
  });
  await d.fill({ "Use in all levels": true });
  await d.button(/^Picture:/).scrollIntoViewIfNeeded();
  await shoot("brush");
  await d.done();
  await d.newBrush("Sign");
  await d.fill({ Says: "LOST: Saffron. Orange. Answers to nothing.", Picture: { picture: "poster.svg" } });
  await d.done();
  await d.put("5,2");
  await d.newBrush("Character");
  await d.fill({
    Name: "The baker",
    Says: "Your cat? She slipped through the garden gate.\nIts lever is in the market, to the south, up the steps.",
  });
  await d.done();
  await d.put("8,3");
  await d.place("Lantern", "5,4");
  await d.place("Health", "18,15 4,15 21,13");
  await d.place("Explosive", "10,15 6,9");
  await d.place("Thrower", "5,9 5,14");
  await d.place("Patrol", "16,2 17,10 11,13");
  await d.editBrush({ Picture: { picture: "medina/ember" } });
  await d.place("Hunter", "11,15 12,10 11,1 17,1");

  await d.wire("3,12 19,4");
  await d.wireOptions({ Message: "Far off, the garden gate slides open." });
  await d.select("11,1 17,1");
  await d.wire("3,12 11,1", "It is hidden");
}

/** A new level has an exit of its own, and the cat takes its place. */
async function beginLevel(d: Designer, number: number): Promise<void> {
  await d.openLevel(number);
  await d.brush("Exit").click();
  await d.button("Edit brush").click();
  await d.button("Delete").click();
  await d.page
    .getByRole("dialog", { name: /^Delete/ })
    .getByRole("button", { name: "Delete" })
    .click();
}

export async function buildCistern(d: Designer, shoot: Shoot): Promise<void> {
  await beginLevel(d, 2);
  await d.levelSettings({
    Name: "The Cistern",
    Hint: "The red key lies in the vault. What could go wrong?",
    "Story before it": "Saffron looks at you, yawns, and drops down the well.",
    Sky: { picture: "None" },
    Music: { picture: "Medina" },
    "Dim light": true,
    Lantern: true,
  });
  await d.zoomOut(4);
  await d.surface("All walls", "medina/zellige");
  await d.surface("Ground", "medina/tiles");
  await d.surface("Ceiling", "medina/beams");
  await d.brush("Wall").click();
  await d.stroke("Room", "0,0 6,6");
  await d.stroke("Room", "6,0 22,6");
  await d.stroke("Room", "22,1 26,5");
  await d.stroke("Room", "5,6 15,15");
  await d.height("Roof", 2, "7,1 21,5");
  await d.height("Roof", 2, "6,7 14,14");
  await d.height("Lower", 1.5, "15,1 18,2");
  await d.height("Lower", 1.5, "15,4 18,5");
  await d.brush("Door").click();
  await d.put("6,3 10,6");
  await d.place("Locked door", "22,3");
  await d.editBrush({ Picture: { picture: "medina/door-red" } });
  await d.place("Column", "8,1 8,5 12,1 12,5");
  await d.place("Hanging lamp", "2,1 2,5 25,2 10,2 14,1 14,5 19,1 19,5 10,11");
  await d.brush("Cat").click();
  await d.put("24,3");
  await d.place("Bellows", "4,3");
  await d.place("Ammunition", "7,5 14,11 6,11");
  await d.place("Health", "7,1 10,14 21,5");
  await d.place("Thrower", "20,2 20,4");
  await d.place("Patrol", "9,1 11,5");
  await d.editBrush({ Picture: { picture: "medina/ember" } });

  await d.place("Target", "21,3");
  await d.select("15,3 18,3");
  await d.wire("21,3 16,3", "The floor moves into place", { "From level": "-1.5" });
  await d.wireOptions({ Message: "A bridge rises." });
  await d.select("15,1 18,5");
  await d.wire("16,1 13,3", "The player arrives here");
  await d.wireOptions({ "Works every time": true, Message: "A long way down. Try shooting the target." });

  await d.newBrush("Checkpoint");
  await d.put("10,7");
  await d.place("Key", "10,12");
  await d.place("Brazier", "6,9 14,9 8,14 12,14");
  await d.place("Hunter", "6,7 14,7 14,14 6,14");
  await d.select("6,7 14,14");
  await d.wire("10,12 14,7", "It is hidden");
  await d.wire("10,12 14,9", "The light comes on");
  await d.wire("10,12 10,6");
  await d.wireOptions({ "Starts open, and shuts": true, Message: "The door slams. Something is burning." });
  await d.wire("14,7 10,6", "This one changes it back");
  await d.grid.press("Escape");
  await d.grid.press("Escape");
  await d.look("10,7 10,12");
  await d.tool("Wire");
  await shoot("wires");
}

export async function buildRoofs(d: Designer): Promise<void> {
  await beginLevel(d, 3);
  await d.levelSettings({
    Name: "The Roofs",
    Hint: "Ride the lift. The kegs by the big one are not for decoration",
    "Story before it":
      "Up the back stairs she goes, and out under the moon.\nAll the smoke of the town is gathering there.",
    Sky: { picture: "medina/sky-night" },
    Music: { picture: "Medina" },
    "Dim light": true,
    "Dim light: colour": "#8c8cb8",
    Lantern: true,
  });
  await d.zoomOut(4);
  await d.surface("All walls", "medina/blue");
  await d.brush("Wall").click();
  await d.stroke("Room", "0,0 8,3");
  await d.stroke("Room", "0,3 8,9");
  await d.stroke("Room", "8,0 24,12");
  await d.brush("Floor").click();
  await d.stroke("Line", "8,5 8,7");
  await d.brush("Start").click();
  await d.put("1,6");
  await d.place("Tower", "8,4 8,8 24,0 24,12 24,4 24,8 16,0 16,12");
  await d.place("Low wall", "13,3 13,4 13,8 13,9");
  await d.place("Tree", "1,4 1,8 9,1 9,11");
  await d.place("Standing lamp", "5,4 5,8");
  await d.place("Brazier", "11,2 11,10 21,4 21,8 16,1 16,11");
  await d.place("Health", "3,8 9,3 9,9 23,1 23,11");
  await d.place("Ammunition", "3,4 12,1 12,11");
  await d.place("Explosive", "18,5 18,7");
  await d.place("Thrower", "21,2 21,10");
  await d.place("Boss", "18,6");
  await d.editBrush({ Name: "The Great Smoke", Health: "350" });
  await d.place("Patrol", "15,1 15,11");
  await d.editBrush({ Picture: { picture: "medina/ember" } });
  await d.newBrush("Floor", "plain/planks");
  await d.stroke("Line", "6,5 6,7");
  await d.stroke("Line", "7,5 7,7");
  await d.brush("Cat").click();
  await d.put("23,6");
  await d.newBrush("Checkpoint");
  await d.stroke("Line", "9,5 9,7");
  await d.height("Lower", 2, "1,4 7,8");
  await d.height("Raise", 1, "22,5 23,7");
  await d.stroke("Stairs", "18,6 22,6");

  await d.wire("7,6 4,6 7,6", "The floor moves A lift", { "To level": "0" });
  await d.wireOptions({ "Delay, in seconds": "0.5", "Changes back after, in seconds": "3" });
  await d.wire("9,6 18,6", "It is asleep");
  await d.select("19,6 21,6");
  await d.wire("18,6 20,6", "The floor moves into place", { "From level": "0" });
  await d.wireOptions({ Message: "The smoke clears, and steps rise. Saffron is waiting." });
}
