import type { Child, FC, JSX, PropsWithChildren } from "hono/jsx";
import { useTyped } from "./form.tsx";
import { useView } from "./view.ts";

interface Labelled {
  label: Child;
  name: string;
  hint?: Child;
  /** Only screen readers get the label. */
  hideLabel?: boolean;
}

/** A form that was refused as stale keeps what was typed, so each field says what sending it again would replace. */
const Saved: FC<{ name: string; value: unknown; words?: string }> = ({ name, value, words }) => {
  const [typed, saved] = [useTyped()?.get(name) ?? undefined, String(value ?? "")];
  if (!useView().flash?.stale || typed === undefined || value === undefined || typed === saved) return null;
  return <small class="saved">Saved now: {(words ?? saved) || "nothing"}</small>;
};

const Label: FC<PropsWithChildren<Omit<Labelled, "name">>> = ({ label, hint, hideLabel, children }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
  <label class="field">
    <span class={hideLabel ? "unseen" : "label"}>{label}</span>
    {children}
    {hint && <small>{hint}</small>}
  </label>
);

type FieldProps = Labelled & JSX.IntrinsicElements["input"];

export const Field: FC<FieldProps> = ({ label, hint, hideLabel, name, value, ...input }) => (
  <Label label={label} hint={hint} hideLabel={hideLabel}>
    <input type="text" {...input} name={name} value={useTyped()?.get(name) ?? value} />
    <Saved name={name} value={value} />
  </Label>
);

export const Count: FC<FieldProps> = (field) => <Field type="number" inputmode="numeric" min={0} {...field} />;

export const Decimal: FC<FieldProps> = (field) => <Field inputmode="decimal" {...field} />;

/** Two decimals tell any two whole seconds apart, so a field that is left alone changes nothing. */
export const Minutes: FC<FieldProps & { seconds?: number | null }> = ({ seconds, ...field }) => (
  <Decimal {...field} value={typeof seconds === "number" ? Number((seconds / 60).toFixed(2)) : undefined} />
);

type TextAreaProps = Labelled & JSX.IntrinsicElements["textarea"] & { value?: string };

export const TextArea: FC<TextAreaProps> = ({ label, hint, hideLabel, name, value, ...area }) => (
  <Label label={label} hint={hint} hideLabel={hideLabel}>
    <textarea rows={4} {...area} name={name}>
      {useTyped()?.get(name) ?? value}
    </textarea>
    <Saved name={name} value={value} />
  </Label>
);

/** A value that is its own label, or a value and its label. */
export type Option = string | readonly [value: string | number, label: string];

export const Select: FC<Labelled & { options: readonly Option[]; value?: string | number }> = (props) => {
  const { label, hint, hideLabel, name, options } = props;
  const pairs = options.map((option) => (typeof option === "string" ? ([option, option] as const) : option));
  const chosen = useTyped()?.get(name) ?? String(props.value);
  return (
    <Label label={label} hint={hint} hideLabel={hideLabel}>
      <select name={name}>
        {pairs.map(([value, text]) => (
          <option value={value} selected={String(value) === chosen}>
            {text}
          </option>
        ))}
      </select>
      <Saved
        name={name}
        value={props.value}
        words={pairs.find(([value]) => String(value) === String(props.value))?.[1]}
      />
    </Label>
  );
};

const UNITS = Object.entries({ original: "As written", metric: "Metric", us: "US" });

export const UnitsSelect: FC<{ value: string }> = ({ value }) => (
  <Select label="Units" name="units" options={UNITS} value={value} />
);

interface CheckProps {
  label: Child;
  name: string;
  value?: string;
  checked?: boolean;
  type?: "checkbox" | "radio";
  required?: boolean;
}

/** A checkbox or radio button. Several in a `.choices` element look like chips. */
export const Check: FC<CheckProps> = ({ label, name, value = "on", checked, type = "checkbox", required }) => (
  <label class="check">
    <input
      type={type}
      name={name}
      value={value}
      required={required}
      checked={useTyped()?.getAll(name).includes(value) ?? checked}
    />
    <span>{label}</span>
  </label>
);
