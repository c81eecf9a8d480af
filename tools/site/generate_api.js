// Turns src/platform/web/api.h into the page's side of it, from clang's own syntax tree of the header.
// usage: generate_api.js FOLDER COMPILER FLAG...
// Writes FOLDER/api.ts, with the types and the tables that web/src/engine/marshal.ts follows, and
// FOLDER/exports.json and converter-exports.json, the functions that the linker must find for each module.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const HEADER = "src/platform/web/api.h";
const [folder, compiler, ...flags] = process.argv.slice(2);

/** Of the header and these further lines. */
const compile = (options, lines = []) =>
  execFileSync(compiler, [...flags, ...options, "-fsyntax-only", "-x", "c", "-"], {
    input: [`#include "${HEADER}"`, ...lines].join("\n"),
    maxBuffer: 1 << 29,
  });
const declarations = JSON.parse(compile(["-Xclang", "-ast-dump=json"])).inner;
const byId = new Map(declarations.map((node) => [node.id, node]));
const typedefs = new Map(
  declarations.filter(({ kind }) => kind === "TypedefDecl").map((node) => [node.name, node]),
);

const camelCase = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);
const alignUp = (offset, align) => Math.ceil(offset / align) * align;
const literalOf = (node) => node && (node.value ?? literalOf(node.inner?.[0]));

// A type is its name in TypeScript, its entry in the tables as source text, and its size and alignment in wasm32.
const scalar = (ts, code, size) => ({ ts, code: JSON.stringify(code), size, align: size });
const types = new Map([
  ["void", { ts: "void", code: '"void"' }],
  ["bool", scalar("boolean", "bool", 1)],
  ["_Bool", scalar("boolean", "bool", 1)],
  ["int", scalar("number", "i32", 4)],
  ["uint32_t", scalar("number", "u32", 4)],
  ["float", scalar("number", "f32", 4)],
  ["double", scalar("number", "f64", 8)],
  ["const char *", scalar("string", "string", 4)],
  ["OptionalString", scalar("string | null", "string", 4)],
  ["ByteList", { ts: "Uint8Array<ArrayBuffer>", code: '"bytes"', size: 8, align: 4 }],
]);
const output = [];
/** What the compiler must confirm of the layouts that are worked out here. */
const assertions = [];

function declare(name, definition, table, size, align) {
  output.push(`${definition}\nexport const ${name}Type: CType = ${table};`);
  assertions.push(`sizeof(${name}) == ${size}`);
  return { ts: name, code: `${name}Type`, size, align };
}

function constantsOf(node) {
  let next = 0;
  return children(node, "EnumConstantDecl").map((constant) => {
    const value = Number(literalOf(constant.inner?.[0]) ?? next);
    next = value + 1;
    assertions.push(`${constant.name} == ${value}`);
    return [constant.name, value];
  });
}

/** Leaves out the constant that only counts the others. */
function enumType(name, node) {
  const constants = constantsOf(node);
  const prefix = constants[0][0].slice(0, constants[0][0].lastIndexOf("_") + 1);
  const named = constants
    .filter(([constant]) => constant.startsWith(prefix) && constant !== `${prefix}COUNT`)
    .map(([constant, value]) => [camelCase(constant.slice(prefix.length)), value]);
  const names = `${name.replace(/\B[A-Z]/g, "_$&").toUpperCase()}_NAMES`;
  const definition =
    `export const ${names} = ${JSON.stringify(named.map(([one]) => one))} as const;\n` +
    `export type ${name} = (typeof ${names})[number];`;
  const values = JSON.stringify(named.map(([, value]) => value));
  return declare(name, definition, `{ kind: "enum", names: ${names}, values: ${values} }`, 4, 4);
}

function structType(name, node) {
  const members = children(node, "FieldDecl");
  if (`${members.map((member) => member.name)}` === "items,count") {
    const item = typeOf(members[0].type.qualType.replace(/ ?\*$/, ""));
    const table = `{ kind: "list", item: ${item.code}, stride: ${item.size} }`;
    return declare(name, `export type ${name} = ${item.ts}[];`, table, 8, 4);
  }
  let size = 0;
  const fields = members.map((member) => {
    const type = typeOf(member.type.qualType);
    const offset = alignUp(size, type.align);
    size = offset + type.size;
    assertions.push(`offsetof(${name}, ${member.name}) == ${offset}`);
    return { ...type, key: camelCase(member.name), offset };
  });
  const align = Math.max(...fields.map((field) => field.align));
  size = alignUp(size, align);
  const definition = `export interface ${name} {\n${fields.map(({ key, ts }) => `  ${key}: ${ts};\n`).join("")}}`;
  const rows = fields.map(({ key, offset, code }) => `["${key}", ${offset}, ${code}]`).join(", ");
  const type = declare(name, definition, `{ kind: "struct", size: ${size}, fields: [${rows}] }`, size, align);
  return { ...type, hasOneField: fields.length === 1 };
}

function namedType(name) {
  const typedef = typedefs.get(name);
  if (!typedef) throw new Error(`${HEADER}: the type ${name} cannot cross to the page`);
  const node = byId.get(typedef.inner[0].ownedTagDecl?.id);
  if (!node) return typeOf(typedef.type.qualType);
  if (node.kind === "EnumDecl") return enumType(name, node);
  if (node.completeDefinition) return structType(name, node);
  output.push(`export type ${name} = number & { readonly handle: "${name}" };`);
  return { ...scalar(name, "u32", 4), isOpaque: true };
}

function derivedType(spelling) {
  const [, before, length, after] = /^(.*?) ?\[(\d+)\](.*)$/.exec(spelling) ?? [];
  if (before === "char" && !after)
    return { ts: "string", code: `{ kind: "chars", length: ${length} }`, size: Number(length), align: 1 };
  if (length) {
    const item = typeOf(before + after);
    const code = `{ kind: "array", item: ${item.code}, stride: ${item.size}, length: ${length} }`;
    return { ts: `(${item.ts})[]`, code, size: item.size * length, align: item.align };
  }
  if (!spelling.endsWith(" *")) return namedType(spelling);
  const target = typeOf(spelling.slice(0, -2).replace(/^const /, ""));
  if (target.isOpaque) return target;
  return { ts: `${target.ts} | null`, code: `{ kind: "pointer", to: ${target.code} }`, size: 4, align: 4 };
}

function typeOf(spelling) {
  if (!types.has(spelling)) types.set(spelling, derivedType(spelling));
  return types.get(spelling);
}

function functionOf(node) {
  const result = typeOf(node.type.qualType.split("(")[0].trim());
  const parameters = children(node, "ParmVarDecl").map(({ name, type }) => ({
    ...typeOf(type.qualType),
    key: camelCase(name),
  }));
  // The C ABI of wasm passes a struct through memory, unless it has just one field.
  if ([result, ...parameters].some((type) => type.hasOneField))
    throw new Error(`${HEADER}: ${node.name} passes a struct of one field; pass the field itself`);
  const key = camelCase(node.name.slice("web_".length));
  return {
    symbol: `_${node.name}`,
    method: `  ${key}(${parameters.map(({ key, ts }) => `${key}: ${ts}`).join(", ")}): ${result.ts};\n`,
    row: `  ${key}: ["_${node.name}", [${parameters.map(({ code }) => code).join(", ")}], ${result.code}],\n`,
  };
}

const functions = declarations
  .filter(({ kind, name }) => kind === "FunctionDecl" && name.startsWith("web_"))
  .map(functionOf);
typeOf("PageEvent");
const limits = declarations
  .filter((node) => node.kind === "EnumDecl" && /^(LIMIT|LEDGE)_/.test(node.inner?.[0].name))
  .flatMap(constantsOf)
  .map(([name, value]) => `export const ${name} = ${value};`);
const endings = declarations
  .filter(({ name }) => name?.endsWith("_ENDINGS"))
  .map(
    ({ name, inner }) => `export const ${name} = [${inner[0].inner.slice(0, -1).map(literalOf).join(", ")}];`,
  );

compile(
  [],
  assertions.map((condition) => `_Static_assert(${condition}, "");`),
);

const parts = [
  `// Generated from ${HEADER} by tools/site/generate_api.js. Its headers have the comments.`,
  'import type { CFunction, CType } from "../../web/src/engine/marshal.ts";',
  limits.join("\n"),
  endings.join("\n"),
  ...output,
  `export interface Api {\n${functions.map(({ method }) => method).join("")}}`,
  `export const FUNCTIONS: Record<keyof Api, CFunction> = {\n${functions.map(({ row }) => row).join("")}};`,
];
writeFileSync(join(folder, "api.ts"), `${parts.join("\n\n")}\n`);
const symbols = functions.map(({ symbol }) => symbol);
const isConverters = (symbol) => symbol.startsWith("_web_convert");
const writeExports = (name, list) =>
  writeFileSync(join(folder, name), JSON.stringify(["_malloc", "_free", ...list]));
writeExports("exports.json", ["_main", ...symbols.filter((symbol) => !isConverters(symbol))]);
writeExports("converter-exports.json", [
  "_web_out_of_memory",
  "_web_end_call",
  ...symbols.filter(isConverters),
]);
