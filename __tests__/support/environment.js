import v8 from "node:v8";
import vm from "node:vm";
import { TestEnvironment } from "jest-environment-node";

// Each test file loads its grammars anew, and V8 would spend longer optimising them than the tests spend parsing.
v8.setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

const BUILT_INS = `Array, BigInt, Boolean, Buffer, Error, JSON, Map, Math, Number, Object, Promise, Reflect,
  RegExp, Set, String, Symbol, Uint8Array, WeakMap, isNaN, parseInt`;

/**
 * In jest's sandbox, every use of a global such as `Math` goes through a proxy, which makes loops many times slower.
 * A variable of the same name and value is found first, and costs nothing.
 */
export default class QuickEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    vm.runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
