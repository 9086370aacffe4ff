import type { Technique } from "gillnet";
import type { ComponentChildren, JSX } from "preact";

import { catalogue } from "../engine/searches";
import { capitalised } from "../notice";
import { configure, settings, THEMES } from "../settings";
import { byFamily, familyName } from "./families";

interface SwitchProps {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly children: ComponentChildren;
}

export function Switch({ isOn, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function SettingsPanel(): JSX.Element {
  const { theme, assumeUnique, trustsMarks, without } = settings.value;
  return (
    <>
      <div class="choices" role="group" aria-label="Colours">
        {THEMES.map((choice) => (
          <button key={choice} aria-pressed={choice === theme} onClick={() => configure({ theme: choice })}>
            {capitalised(choice)}
          </button>
        ))}
      </div>
      <Switch isOn={trustsMarks} onChange={(trustsMarks) => configure({ trustsMarks })}>
        Reason from my pencil marks, where a cell has any
      </Switch>
      <Switch isOn={assumeUnique} onChange={(assumeUnique) => configure({ assumeUnique })}>
        Allow steps that assume one solution
      </Switch>
      <section class="divided" aria-label="Techniques">
        <div class="spread">
          <h2>Techniques</h2>
          <button
            class="plain"
            aria-disabled={without.length === 0}
            onClick={() => configure({ without: [] })}
          >
            Switch all on
          </button>
        </div>
        {byFamily(catalogue.value.techniques).map(([family, techniques]) => (
          <Family key={family} name={familyName(family)} techniques={techniques} />
        ))}
      </section>
    </>
  );
}

function switchTo(isOn: boolean, techniques: readonly Technique[]): void {
  const ids = techniques.map(({ id }) => id);
  const others = settings.value.without.filter((id) => !ids.includes(id));
  configure({ without: isOn ? others : [...others, ...ids] });
}

function Family({ name, techniques }: { name: string; techniques: readonly Technique[] }): JSX.Element {
  const on = techniques.filter(({ id }) => !settings.value.without.includes(id));
  return (
    <details>
      <summary>
        {name}{" "}
        <span class="badge">
          {on.length} of {techniques.length}
        </span>
      </summary>
      <div class="switches">
        <Switch isOn={on.length === techniques.length} onChange={(isOn) => switchTo(isOn, techniques)}>
          <strong>All {name.toLowerCase()}</strong>
        </Switch>
        {techniques.map((technique) => (
          <Switch
            key={technique.id}
            isOn={on.includes(technique)}
            onChange={(isOn) => switchTo(isOn, [technique])}
          >
            {technique.name}
          </Switch>
        ))}
      </div>
    </details>
  );
}
