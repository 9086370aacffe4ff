import { AxeBuilder } from "@axe-core/playwright";

import { expect, test } from "./app";

test.beforeEach(({ app }) => app.start());

test("the keyboard alone plays, marks, highlights, undoes and asks for a hint", async ({ app, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "9");
  await expect(app.cell("r1c1")).toBeFocused();
  await expect(app.cell("r1c1")).toHaveText("5");
  await press("ArrowRight", "ArrowRight", "Shift+Digit1", "p", "4", "p");
  await expect(app.cell("r1c3")).toHaveAccessibleName("Row 1, column 3: marks 1 4");
  await press("ArrowRight", "4");
  await expect(app.cell("r1c3")).toHaveAccessibleName(/marks 1$/);
  await press("Delete");
  await expect(app.cell("r1c3")).toHaveAccessibleName(/marks 1 4$/);
  await press("Control+z");
  await expect(app.cell("r1c4")).toHaveText("4");
  await press("Control+y", "h", "5");
  await expect(app.cell("r1c4")).toHaveText("");
  await expect(page.locator("[role=gridcell].lit")).toHaveCount(3);
  await press("h");
  await expect(page.locator("[role=gridcell].lit")).toHaveCount(0);

  // Past the nine digits, the seven tools and the tabs.
  await press(...Array<string>(18).fill("Tab"), "Enter");
  await expect(app.panel).toContainText("Look for");
});

test("the check names wrong digits, lost candidates and clashes", async ({ app }) => {
  await app.press("Check for mistakes");
  await expect(app.panel).toContainText("No mistakes");
  await app.enter("r1c3", "1");
  await app.enter("r1c4", "Shift+Digit2");
  await app.enter("r9c1", "9");
  await app.press("Check for mistakes");
  await expect(app.panel).toContainText("The 9 in r9c1 cannot stand");
  await expect(app.panel).toContainText(
    "The 1 in r1c3 is wrong and the candidate 6 was wrongly removed from r1c4",
  );
  await expect(app.cell("r1c3")).toHaveAttribute("aria-invalid", "true");

  await app.press("Ignore my pencil marks", "Check for mistakes");
  await expect(app.panel).toContainText("The 1 in r1c3 is wrong.");
});

test("a hint comes in stages, from the player's own position", async ({ app }) => {
  await app.press("Hint");
  await expect(app.panel).toContainText("Look for: Hidden Single");
  await expect(app.panel).not.toContainText("=");
  await app.press("Where?");
  await expect(app.diagram).toBeHidden();
  await app.press("Show the step");
  await expect(app.diagram).toContainText("Placed");
  const first = await app.panel.locator(".notation").innerText();
  const [, cell = "", digit = ""] = /(r\dc\d)=(\d)$/.exec(first) ?? [];
  await app.press("Take the step");
  await expect(app.cell(cell)).toHaveText(digit);

  await app.press("Hint", "Where?", "Show the step");
  await expect(app.panel.locator(".notation")).not.toHaveText(first);
});

test("an elimination counts even when pencil marks were being ignored", async ({ app, page }) => {
  const setting = page.getByLabel("Reason from my pencil marks");
  await app.openFromGallery("Pointing");
  await app.press("Clear marks");
  await app.view("Settings");
  await setting.uncheck();
  const before = page.url();
  await app.view("Play");
  await app.press("Hint", "Where?", "Show the step");
  const first = await app.panel.locator(".notation").innerText();
  await app.press("Take the step");
  await expect(page.getByText("Undo brings yours back")).toBeVisible();
  await app.press("Hint", "Where?", "Show the step");
  await expect(app.panel.locator(".notation")).not.toHaveText(first);

  await app.view("Settings");
  await expect(setting).toBeChecked();
  await app.press("Undo");
  await expect(page).toHaveURL(before);
  await expect(setting).not.toBeChecked();
});

test("the focus stays in the panel when a pressed button goes", async ({ app, page }) => {
  await app.openFromGallery("Symmetry Clash");
  for (const [view, button] of [
    ["Symmetry", "Unscramble"],
    ["All steps", "Take this step"],
    ["Path", "Play from here"],
    ["Practice", "Get a position"],
  ] as const) {
    await app.view(view);
    await app.button(button).press("Enter");
    await expect(page.getByRole("tabpanel")).toBeFocused();
  }
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the ${colorScheme} theme passes an accessibility audit`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await app.press("Fill marks");
    for (const view of ["Play", "Fish"]) {
      await app.view(view);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("touch plays, and no view is wider than the screen", async ({ app, page }) => {
    await app.cell("r1c3").tap();
    await app.button("4").tap();
    await app.cell("r1c4").tap();
    await app.button("Pencil").tap();
    await app.button("6").tap();
    await expect(app.cell("r1c3")).toHaveAccessibleName(/: 4$/);
    await expect(app.cell("r1c4")).toHaveAccessibleName(/marks 6$/);

    for (const tab of await page.getByRole("tab").all()) {
      await tab.tap();
      await expect(app.panel).not.toContainText("Searching");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
