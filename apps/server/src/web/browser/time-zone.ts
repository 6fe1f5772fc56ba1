const timeIn = (timeZone: string | undefined): string =>
  new Intl.DateTimeFormat("en-GB", { dateStyle: "short", timeStyle: "short", timeZone }).format();

/** Only a device knows its zone. A household that has none takes it, and one that has another is asked. */
export function offerTimeZone(): void {
  const form = document.querySelector<HTMLFormElement>("#time-zone form");
  const { zone, chosen } = form?.parentElement?.dataset ?? {};
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // Clocks are compared, since one zone has several names.
  if (!form?.parentElement || timeIn(own) === timeIn(zone)) return;
  for (const field of form.querySelectorAll<HTMLInputElement>("[name=timeZone]")) field.value = own;
  // biome-ignore lint/plugin: spaces a zone's name
  for (const name of form.querySelectorAll("[data-own-zone]")) name.textContent = own.replaceAll("_", " ");
  if (chosen === undefined) form.requestSubmit();
  else form.parentElement.hidden = false;
}
