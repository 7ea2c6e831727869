// A Stylelint rule for what MDN's data on properties does not show: a style sheet in, and out comes each
// line that Lightning CSS would have to add, such as a prefix, for the browsers of `.browserslistrc`.
import browserslist from "browserslist";
import { browserslistToTargets, transform } from "lightningcss";
import stylelint from "stylelint";

const ruleName = "minesweeper/needs-no-compiler";
const OLDEST = browserslistToTargets(browserslist(undefined, { path: import.meta.dirname }));

function compile(node, targets) {
  const { code } = transform({ filename: "", code: Buffer.from(node.toString()), targets });
  return String(code)
    .split("\n")
    .map((line) => line.trim());
}

export default stylelint.createPlugin(ruleName, () => (root, result) => {
  for (const node of root.nodes) {
    const asWritten = compile(node);
    for (const line of compile(node, OLDEST).filter((line) => !asWritten.includes(line))) {
      stylelint.utils.report({ ruleName, result, node, message: `The oldest browsers need: ${line}` });
    }
  }
});
