import type { Child, FC, JSX, PropsWithChildren } from "hono/jsx";
import { useTyped } from "./form.tsx";

interface Labelled {
  label: Child;
  name: string;
  hint?: Child;
  /** Only screen readers get the label. */
  hideLabel?: boolean;
}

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
  </Label>
);

type TextAreaProps = Labelled & JSX.IntrinsicElements["textarea"] & { value?: string };

export const TextArea: FC<TextAreaProps> = ({ label, hint, hideLabel, name, value, ...area }) => (
  <Label label={label} hint={hint} hideLabel={hideLabel}>
    <textarea rows={4} {...area} name={name}>
      {useTyped()?.get(name) ?? value}
    </textarea>
  </Label>
);

/** A value that is its own label, or a value and its label. */
export type Option = string | readonly [value: string | number, label: string];

export const Select: FC<Labelled & { options: readonly Option[]; value?: string | number }> = (props) => {
  const { label, hint, hideLabel, name, options } = props;
  const chosen = useTyped()?.get(name) ?? String(props.value);
  return (
    <Label label={label} hint={hint} hideLabel={hideLabel}>
      <select name={name}>
        {options.map((option) => {
          const [value, text] = typeof option === "string" ? [option, option] : option;
          return (
            <option value={value} selected={String(value) === chosen}>
              {text}
            </option>
          );
        })}
      </select>
    </Label>
  );
};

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
