// Calls `solution` as the judge does. Usage: node driver.js SOLUTION INPUT ANSWER
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const vm = require("vm");

const [source, inputFile, answerFile] = process.argv.splice(2);
const grid = fs.readFileSync(inputFile, "utf8").match(/[SLR]+/g);

// A solution exports nothing, so its text becomes the body of a function that returns it.
const body = fs.readFileSync(source, "utf8") + "\nreturn solution;";
const load = vm.compileFunction(body, ["require", "module", "exports"], { filename: source });
const exported = {};
const solution = load(createRequire(path.resolve(source)), { exports: exported }, exported);

fs.writeFileSync(answerFile, String(JSON.stringify(solution(grid))));
// A timer or a reader that the solution left open must not keep it running.
process.exit(0);
