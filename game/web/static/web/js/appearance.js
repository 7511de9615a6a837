// Light or dark, and the size of type. They are cookies, so that a page is served with them applied.

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const chosen = document.documentElement.dataset;

for (const group of document.querySelectorAll("[data-appearance]")) {
  const name = group.dataset.appearance;
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === chosen[name];
  group.addEventListener("change", ({ target: { value } }) => {
    chosen[name] = value;
    document.cookie = `storyhold_${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  });
}
