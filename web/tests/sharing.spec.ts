import { readFileSync } from "node:fs";

import { addressOf, EASY, expect, test } from "./app";

/** Written by version 1. Never change it: links and saved games like it are out there. */
const VERSION_1 =
  "v=1&p=530070000600195000098000060800060003400803001700020006060000280000419005000080079" +
  `&d=004${"0".repeat(78)}&m=00000012${"0".repeat(154)}`;

test("a reload, and a new visit without the link, keep the game", async ({ app, page }) => {
  await app.start();
  await app.enter("r1c3", "4");
  await app.enter("r1c4", "Shift+Digit6");
  for (const revisit of [() => page.reload(), () => page.goto("./")]) {
    await revisit();
    await expect(app.cell("r1c3")).toHaveAccessibleName(/: 4$/);
    await expect(app.cell("r1c4")).toHaveAccessibleName(/marks 6$/);
  }
});

for (const source of ["link", "saved game"]) {
  test(`a ${source} of version 1 still opens`, async ({ app, page }) => {
    if (source !== "link")
      await page.addInitScript((game) => localStorage.setItem("gillnet.game", game), VERSION_1);
    await page.goto(source === "link" ? `#${VERSION_1}` : "./");
    await expect(app.cell("r1c1")).toHaveAccessibleName(/clue 5$/);
    await expect(app.cell("r1c3")).toHaveAccessibleName(/: 4$/);
    await expect(app.cell("r1c4")).toHaveAccessibleName(/marks 2 6$/);
  });
}

test("a link that cannot be read never costs the game in progress", async ({ app, page }) => {
  await app.start();
  await app.enter("r1c3", "4");
  for (const [address, cause] of [
    [`#${VERSION_1.slice(0, -5)}`, "cut short"],
    [`#${VERSION_1.replace("v=1", "v=2")}`, "newer version"],
    [addressOf(`55${EASY.slice(2)}`), "repeats a digit"],
    ["?fresh#<b>%", "does not hold a Gillnet position"],
  ] as const) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(app.cell("r1c3")).toHaveText("4");
  }
});

test("a step can be copied as forum text that pastes back, and saved as a picture", async ({ app, page }) => {
  await app.start();
  await app.openFromGallery("Swordfish");
  const marks = await page.getByRole("grid").innerText();
  await app.press("Hint", "Where?", "Show the step", "Share");
  await expect(page.getByLabel("The position as text")).toHaveValue(/^\[code]\n\+-[^]*\nSwordfish: /);
  await app.press("Copy text");
  const post = await page.evaluate(() => navigator.clipboard.readText());

  for (const [button, content] of [
    ["Save SVG", /^<svg[^]*Swordfish/],
    ["Save PNG", /^.PNG/],
  ] as const) {
    const [download] = await Promise.all([page.waitForEvent("download"), app.press(button)]);
    expect(readFileSync(await download.path(), "latin1")).toMatch(content);
  }
  await app.press("Close");
  await app.start();
  await app.paste(post);
  await expect(page.getByRole("grid")).toHaveText(marks, { useInnerText: true });
});

test("undo brings back the games that links replaced, even after a reload", async ({ app, page }) => {
  await app.start();
  await app.enter("r1c4", "6");
  // Another position of the same puzzle, and then another puzzle.
  for (const address of [`?first#${VERSION_1}`, `?second${addressOf(`.${EASY.slice(1)}`)}`]) {
    await page.goto(address);
    await expect(page.getByText("Undo brings your last game back")).toBeVisible();
  }
  await app.enter("r1c1", "5");
  await page.reload();
  await app.press("Undo");
  await expect(app.cell("r1c3")).toHaveAccessibleName(/: 4$/);
  await app.press("Undo");
  await expect(app.cell("r1c4")).toHaveAccessibleName(/: 6$/);
});
