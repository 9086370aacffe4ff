import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface TabsProps<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly current: Name;
  readonly onChange: (name: Name) => void;
  /** The current tab's panel. */
  readonly children: ComponentChildren;
}

export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  const { label, names, current, onChange, children } = props;
  const id = useId();
  const handleKey = (event: KeyboardEvent): void => {
    const [index, count] = [names.indexOf(current), names.length];
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: (index + count - 1) % count,
      ArrowRight: (index + 1) % count,
      Home: 0,
      End: count - 1,
    };
    const target = targets[event.key] ?? -1;
    const name = names[target];
    if (name === undefined) return;
    event.preventDefault();
    onChange(name);
    document.getElementById(`${id}-${target}`)?.focus();
  };
  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={handleKey}>
        {names.map((name, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            role="tab"
            aria-selected={name === current}
            aria-controls={id}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${names.indexOf(current)}`}>
        {children}
      </div>
    </>
  );
}
