// Run by test_contract.py, beside the generated types.
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

const client = createClient<paths>({ baseUrl: "URL" });
const puzzle = (await client.POST("/puzzles", { body: { difficulty: "hard" } })).data!;
const solved = (await client.POST("/solve", { body: { grid: puzzle.grid } })).data!;
const checked = (await client.POST("/validate", { body: { grid: solved.solution!, puzzle: puzzle.line } })).data!;
console.log(puzzle.difficulty, solved.status, checked.solved);
