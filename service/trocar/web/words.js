// Names and numbers as people read them.

const spaced = (name) => name.replaceAll("_", " ");

export const title = (name) => spaced(name).replace(/^./, (first) => first.toUpperCase());

/** CholecT50 marks an absent verb or target with the prefix null_. */
export function action(verb, target) {
  const parts = [verb, target].filter((name) => !name.startsWith("null_"));
  return parts.map(spaced).join(" → ") || "no action";
}

export const percent = (share) => `${Math.round(share * 100)}%`;

export function clock(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

export const date = (unixSeconds) =>
  new Date(unixSeconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
