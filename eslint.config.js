import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The scripts of a page share one scope, so only TypeScript can tell which names exist.
  { rules: { "no-undef": "off", eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  {
    files: ["apps/**/*.js"],
    rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }] },
  },
  {
    files: ["apps/report/pages/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
