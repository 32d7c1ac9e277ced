/** One provider's part of the page's fault panel. */
export interface Switchboard {
  switches(): { id: string; label: string; kind: 'toggle' | 'action'; on?: boolean }[];
  /** Toggles or runs one switch, and says what happened. */
  flip(id: string): string | Promise<string>;
}

interface Switch {
  id: string;
  label: string;
  /** Only a toggle has it. */
  isOn?: () => boolean;
  run: () => string;
}

export const action = (id: string, label: string, run: () => string): Switch => ({ id, label, run });

export const toggle = (id: string, label: string, isOn: () => boolean, set: (on: boolean) => void): Switch => ({
  id,
  label,
  isOn,
  run() {
    set(!isOn());
    return `${label}: ${isOn() ? 'on' : 'off'}.`;
  },
});

export const createSwitchboard = (provider: string, all: Switch[]) =>
  ({
    switches: () => all.map(({ id, label, isOn }) => ({ id, label, kind: isOn ? 'toggle' : 'action', on: isOn?.() })),
    flip(id: string) {
      const found = all.find((one) => one.id === id);
      if (!found) throw new Error(`The ${provider} sandbox has no switch named "${id}".`);
      return found.run();
    },
  }) satisfies Switchboard;
