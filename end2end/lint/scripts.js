// An ESLint rule that holds the page's scripts to `.browserslistrc`: a script in, each built-in that an
// oldest browser lacks out. TypeScript says whose member a name is, and MDN's data who has it.
import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };

// Newest first, so each browser keeps its oldest version.
const OLDEST = Object.fromEntries(
  browserslist(undefined, { path: import.meta.dirname }).map((entry) => entry.split(" ")),
);

function lacks(support, version) {
  const isBy = (release) => parseFloat(String(release).replace("≤", "")) <= parseFloat(version);
  const holds = ({ version_added, version_removed, prefix, alternative_name, flags }) =>
    isBy(version_added) && !isBy(version_removed) && !prefix && !alternative_name && !flags;
  return ![support].flat().some(holds);
}

/** MDN's entry for a member of a type, such as `Array`, `ArrayConstructor` or the `AbortSignal` class. */
function memberOf(owner, name, isStatic) {
  const entry = api[owner] ?? javascript.builtins[owner.replace(/Constructor$/, "")];
  return (isStatic && entry?.[`${name}_static`]) || entry?.[name];
}

export const oldestBrowsers = {
  create(context) {
    const services = context.sourceCode.parserServices;
    const check = (node, name, entry) => {
      const support = entry?.__compat?.support;
      const without = Object.entries(OLDEST).filter(
        ([browser, version]) => support && lacks(support[MDN_NAMES[browser] ?? browser], version),
      );
      if (without.length > 0)
        context.report({
          node,
          message: `${name} is missing from ${without.map((pair) => pair.join(" ")).join(", ")}.`,
        });
    };
    return {
      "MemberExpression[computed=false]"(node) {
        const type = services.getTypeAtLocation(node.object).getNonNullableType();
        const declarer = services.getSymbolAtLocation(node.property)?.declarations?.[0]?.parent.name?.text;
        const { name } = node.property;
        const owners = [node.object.name, type.getSymbol()?.name, declarer].filter(Boolean);
        check(node, name, owners.map((owner) => memberOf(owner, name, owner === node.object.name)).find(Boolean));
      },
      "NewExpression[callee.type=Identifier]"({ callee }) {
        check(callee, `new ${callee.name}`, memberOf(callee.name, callee.name));
      },
      "Program:exit"() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        const builtIn = variables.filter(({ defs }) => defs.length === 0).flatMap(({ references }) => references);
        for (const { identifier } of [...through, ...builtIn]) {
          const { name } = identifier;
          check(identifier, name, api[name] ?? api.Window[name] ?? javascript.builtins[name]);
        }
      },
    };
  },
};
