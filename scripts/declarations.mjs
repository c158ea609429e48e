// Most of the library's types are inferred from zod schemas. A bundler of declarations would copy zod's generics, so
// this asks the compiler what each type comes to and writes that out.
import path from "node:path";
import { format } from "prettier";
import ts from "typescript";

/** Declarations of all that `entry` exports, which import nothing. A type is named where `entry` exports it. */
export function declarationsOf(root, entry) {
  const { config } = ts.readConfigFile(path.join(root, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const program = ts.createProgram([path.join(root, entry)], options);
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path.join(root, entry))))
    .map((symbol) => [symbol.name, symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol]);
  const isFunction = ([, symbol]) => symbol.flags & ts.SymbolFlags.Function;
  const types = exported.filter((one) => !isFunction(one));
  const names = new Map(types.map(([name, symbol]) => [checker.getDeclaredTypeOfSymbol(symbol), name]));

  function commentOn(symbol) {
    const text = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
    return text && `/** ${text} */\n`;
  }

  function member(symbol, isOptional = symbol.flags & ts.SymbolFlags.Optional) {
    return `${symbol.name}${isOptional ? "?" : ""}: ${refer(checker.getTypeOfSymbol(symbol))}`;
  }

  function refer(type) {
    return names.get(type) ?? spell(type);
  }

  function spell(type) {
    if (type.isUnion()) {
      // Sorted, since the compiler's order changes with edits elsewhere.
      const parts = type.types.map(refer).filter((part) => part !== "undefined");
      const last = parts.includes("null") ? ["null"] : [];
      const either = parts.includes("true") && parts.includes("false");
      const rest = parts.flatMap((part) =>
        part === "null" ? [] : either && /^(true|false)$/.test(part) ? "boolean" : part,
      );
      return [...new Set(rest.sort()), ...last].join(" | ");
    }
    if (type.flags & ts.TypeFlags.Any) throw new Error(`${entry} exports a type that is not known: run npx tsc.`);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
    const held = () => checker.getTypeArguments(type).map(refer).join(", ");
    if (checker.isTupleType(type)) return `[${held()}]`;
    if (checker.isArrayType(type)) return `(${held()})[]`;
    if (type.symbol?.name === "Promise") return `Promise<${held()}>`;
    if (type.getCallSignatures().length > 0) throw new Error(`${checker.typeToString(type)} is not plain data.`);
    const properties = type.getProperties().map((property) => `${commentOn(property)}${member(property)};`);
    const indexes = checker.getIndexInfosOfType(type).map((index) => `[key: string]: ${refer(index.type)};`);
    return `{\n${[...properties, ...indexes].join("\n")}\n}`;
  }

  const functions = exported.filter(isFunction).map(([name, symbol]) => {
    const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    const parameters = signature.parameters.map((one) =>
      member(one, checker.isOptionalParameter(one.valueDeclaration)),
    );
    return `${commentOn(symbol)}export function ${name}(${parameters.join(", ")}): ${refer(signature.getReturnType())};`;
  });
  const aliases = types.map(
    ([name, symbol]) => `${commentOn(symbol)}export type ${name} = ${spell(checker.getDeclaredTypeOfSymbol(symbol))};`,
  );
  return format([...functions, ...aliases].join("\n\n"), { parser: "typescript", printWidth: 120 });
}
