// Holds the page's style sheets to the browsers of `.browserslistrc`.

/** What a browser may lack with no harm, by its name in MDN's data. */
const OPTIONAL = [
  // Each turns off a behaviour that only the browsers with the property have.
  "properties.text-size-adjust",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.forced-color-adjust",
  // Every browser has one of these two.
  "properties.scrollbar-width",
  "selectors.-webkit-scrollbar",
  // Without it the ring of a long press is cut off four pixels sooner.
  "properties.overflow-clip-margin",
];

export default {
  plugins: ["stylelint-browser-compat", "./lint/styles.js"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, partialImplementation: true } }],
    "minesweeper/needs-no-compiler": true,
  },
};
