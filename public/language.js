// The browser's part in a language: a tag in; its catalogue, its numbers and its dates out. The server writes the
// same numbers and dates in `src/languages/conventions.rs`.

const DATE_STYLES = {
  day: { dateStyle: "medium" },
  dayAndTime: { dateStyle: "medium", timeStyle: "short" },
  month: { month: "short" },
  monthAndYear: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};

const formats = new Map();

/** A format is slow to make and quick to use. Digits are Western in every language, as they are on the board. */
function formatOf(Format, tag, name, options) {
  const key = `${tag} ${name}`;
  if (!formats.has(key)) formats.set(key, new Format(tag, { numberingSystem: "latn", ...options }));
  return formats.get(key);
}

export function formatNumber(tag, value, places) {
  const options = { minimumFractionDigits: places, maximumFractionDigits: places, useGrouping: "min2" };
  return formatOf(Intl.NumberFormat, tag, places, options).format(value);
}

export function formatDate(tag, seconds, style) {
  const moment = new Date(seconds * 1000);
  const options = { ...DATE_STYLES[style], calendar: "gregory", timeZone: "UTC" };
  return Number.isNaN(moment.getTime()) ? "" : formatOf(Intl.DateTimeFormat, tag, style, options).format(moment);
}

export async function fetchWords(tag) {
  const reply = await fetch(`${document.documentElement.dataset.assets}/${tag}.ftl`, {
    signal: AbortSignal.timeout(15000),
  });
  if (!reply.ok) throw new Error(`The catalogue of ${tag} is not there`);
  return reply.text();
}

/** The next release's worker has to know too. */
export function keepLanguage(tag) {
  navigator.serviceWorker?.ready.then(({ active, waiting, installing }) => {
    for (const worker of [active, waiting, installing]) worker?.postMessage({ language: tag });
  });
}
