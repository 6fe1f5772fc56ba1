import type { Call } from "@potwatch/service";
import type { FC } from "hono/jsx";
import type { Scene } from "./scene.ts";

interface TapProps extends Partial<Call> {
  scene: Scene;
  tool: string;
  label: string;
  /** Tells it from others with the same label, for those who hear the card. */
  about?: string;
  primary?: boolean;
}

/** A button that calls a tool. */
export const Tap: FC<TapProps> = ({ scene: { act }, tool, input = {}, label, about, primary }) => (
  <button
    type="button"
    class={primary ? "primary" : undefined}
    aria-label={about && `${label}: ${about}`}
    disabled={!act}
    onClick={() => act?.({ tool, input })}
  >
    {label}
  </button>
);
