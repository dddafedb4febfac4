import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows which globals each file has.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
