import { signal } from "@preact/signals";
import type { Entry } from "gillnet";
import type { JSX } from "preact";

import { NewPuzzle } from "./dialogs/NewPuzzle";
import { Share } from "./dialogs/Share";
import { FishPanel } from "./panels/FishPanel";
import { PathPanel } from "./panels/PathPanel";
import { PlayPanel } from "./panels/PlayPanel";
import { PracticePanel } from "./panels/PracticePanel";
import { SettingsPanel } from "./panels/SettingsPanel";
import { StepsPanel } from "./panels/StepsPanel";
import { SymmetryPanel } from "./panels/SymmetryPanel";
import { Stage } from "./Stage";
import { Tabs } from "./Tabs";
import { Toasts } from "./Toasts";
import { tab, TABS } from "./view";

const PANELS: Record<(typeof TABS)[number], () => JSX.Element> = {
  Play: PlayPanel,
  Path: PathPanel,
  "All steps": StepsPanel,
  Fish: FishPanel,
  Symmetry: SymmetryPanel,
  Practice: PracticePanel,
  Settings: SettingsPanel,
};

export const dialog = signal<{ name: "new"; entries?: Entry[] } | { name: "share" } | undefined>(undefined);

function close(): void {
  dialog.value = undefined;
}

export function App(): JSX.Element {
  const Panel = PANELS[tab.value];
  return (
    <>
      <header>
        <img src="icon.svg" alt="" width="32" height="32" />
        <h1>Gillnet</h1>
        <p class="quiet">Sudoku, step by step</p>
        <button onClick={() => (dialog.value = { name: "new" })}>New puzzle</button>
        <button onClick={() => (dialog.value = { name: "share" })}>Share</button>
      </header>
      <main>
        <Stage />
        <section class="panel" aria-label="Help and analysis">
          <Tabs label="Views" names={TABS} current={tab.value} onChange={(name) => (tab.value = name)}>
            <Panel />
          </Tabs>
        </section>
      </main>
      <Toasts />
      {dialog.value?.name === "new" && <NewPuzzle entries={dialog.value.entries} onClose={close} />}
      {dialog.value?.name === "share" && <Share onClose={close} />}
    </>
  );
}
