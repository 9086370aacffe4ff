import type { JSX } from "preact";

import { PlayArea } from "./board/PlayArea";
import { quick } from "./engine/searches";
import { Pending, useAnswer } from "./engine/useAnswer";
import { theme } from "./settings";
import { picture, type Picture } from "./view";

export function Stage(): JSX.Element {
  return (
    <section class="stage" aria-label={picture.value ? "Diagram" : "Board"}>
      {picture.value ? <Diagram picture={picture.value} /> : <PlayArea />}
    </section>
  );
}

function Diagram({ picture }: { picture: Picture }): JSX.Element {
  const { game, ...options } = picture;
  const answer = useAnswer(
    () => quick.call("diagram", game, { ...options, theme: theme.value, caption: false }),
    [picture, theme.value],
  );
  if (answer.failure !== undefined) return <Pending answer={answer} />;
  // The markup is the engine's own, which escapes every word in it.
  return <div class="diagram" dangerouslySetInnerHTML={{ __html: answer.latest ?? "" }} />;
}
