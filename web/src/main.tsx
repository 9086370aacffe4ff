import "./styles/base.css";
import "./styles/board.css";
import "./styles/layout.css";
import "./styles/panels.css";

import { render } from "preact";

import { App, dialog } from "./App";
import { cancelSearch, loadCatalogue } from "./engine/searches";
import { keepGame, play } from "./game/current";
import { openInput } from "./game/opening";
import { reportFailure } from "./notice";

/** The keys that work anywhere outside a dialog. */
function handleKey(event: KeyboardEvent): void {
  if (dialog.value) return;
  if (event.key === "Escape") cancelSearch();
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (key === "z" || key === "y") {
    event.preventDefault();
    if (key === "y" || event.shiftKey) play.redo();
    else play.undo();
  }
}

async function handlePaste({ clipboardData }: ClipboardEvent): Promise<void> {
  const text = clipboardData?.getData("text");
  if (dialog.value || !text) return;
  const entries = await openInput(text);
  if (entries) dialog.value = { name: "new", entries };
}

keepGame();
void loadCatalogue();
addEventListener("keydown", handleKey);
document.addEventListener("paste", (event) => void handlePaste(event).catch(reportFailure));
render(<App />, document.body);
