import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { download, pngOf } from "../download";
import { catalogue, quick } from "../engine/searches";
import { Pending, useAnswer } from "../engine/useAnswer";
import { game, play } from "../game/current";
import { encode } from "../game/link";
import { sheetOf } from "../game/sheet";
import { messageOf, sentence } from "../notice";
import { Select } from "../Select";
import { picture, type Picture } from "../view";
import { Dialog } from "./Dialog";

const FORUM = "forum";
const format = signal(FORUM);

const FORMAT_NAMES: Partial<Record<string, string>> = {
  line: "Clues, on one line",
  grid: "Clues, as a grid",
  "pencil-marks": "Pencil marks, as a grid",
  candidates: "Pencil marks, on one line",
  library: "HoDoKu library line",
  sudokuwiki: "SudokuWiki link",
};

async function textOf({ game, show }: Picture, format: string): Promise<string> {
  if (format !== FORUM) return quick.call("write", game, format);
  const post = `[code]\n${await quick.call("write", game, "pencil-marks")}\n[/code]`;
  return show && "step" in show ? `${post}\n${show.step.notation}` : post;
}

/** Shares what the stage shows: the player's own board, or the position of a diagram. */
export function Share({ onClose }: { onClose: () => void }): JSX.Element {
  const shown = picture.value ?? { game: game.value };
  const sheet = picture.value ? sheetOf(picture.value.game) : play.sheet.value;
  const link = new URL(`#${encode(sheet)}`, location.href).href;
  const text = useAnswer(() => textOf(shown, format.value), [picture.value, game.value, format.value]);
  const [status, setStatus] = useState("");

  const copy = async (content: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(content);
      setStatus("Copied.");
    } catch {
      setStatus("The browser would not copy it. Select the text and copy it by hand.");
    }
  };
  const save = async (type: "svg" | "png"): Promise<void> => {
    try {
      const svg = await quick.call("diagram", shown.game, { show: shown.show, focus: shown.focus });
      download(
        `sudoku.${type}`,
        type === "png" ? await pngOf(svg) : new Blob([svg], { type: "image/svg+xml" }),
      );
    } catch (error) {
      setStatus(sentence(messageOf(error)));
    }
  };
  const formats = catalogue.value.formats.map((id) => ({ id, name: FORMAT_NAMES[id] ?? id }));
  return (
    <Dialog title="Share" onClose={onClose}>
      <label class="field">
        Link to this position
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Select label="Format" choices={[{ id: FORUM, name: "Forum post" }, ...formats]} chosen={format} />
      <textarea aria-label="The position as text" readOnly rows={10} wrap="off" value={text.value ?? ""} />
      {text.failure !== undefined && <Pending answer={text} />}
      <div class="choices">
        <button class="primary" onClick={() => void copy(link)}>
          Copy link
        </button>
        <button onClick={() => void copy(text.value ?? "")}>Copy text</button>
        <button onClick={() => void save("svg")}>Save SVG</button>
        <button onClick={() => void save("png")}>Save PNG</button>
      </div>
      <p class="said" role="status">
        {status}
      </p>
    </Dialog>
  );
}
