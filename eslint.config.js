import js from "@eslint/js";

export default [
    { ignores: ["build/", ".cache/"] },
    js.configs.recommended,
    {
        rules: {
            "no-undef": "off", // tsc knows which globals each file has.
            eqeqeq: "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-eval": "error",
            "no-implied-eval": "error",
            "no-new-func": "error",
        },
    },
    {
        // It has to run in a browser that is too old for the rest, to say so.
        files: ["src/web/page/start.js"],
        languageOptions: { ecmaVersion: 5, sourceType: "script" },
        rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
    },
];
