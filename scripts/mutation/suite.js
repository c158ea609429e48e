// The engine's tests as one file, so that each mutant loads the engine once and its first failure ends the run.
// A test that runs a bundle cannot see a mutant, so files that hold only those are not listed.
import "../../__tests__/docs/plans.test.js";
import "../../__tests__/engine/acceptances.test.js";
import "../../__tests__/engine/adoption.test.js";
import "../../__tests__/engine/asking.test.js";
import "../../__tests__/engine/json-schemas.test.js";
import "../../__tests__/policy/policy.test.js";
import "../../__tests__/report/files.test.js";
import "../../__tests__/rules/check-altered.test.js";
import "../../__tests__/rules/contract.test.js";
import "../../__tests__/rules/criterion-hollow.test.js";
import "../../__tests__/rules/fixes.test.js";
import "../../__tests__/rules/path-verdict.test.js";
import "../../__tests__/rules/results.test.js";
import "../../__tests__/rules/roles.test.js";
import "../../__tests__/rules/scope.test.js";
import "../../__tests__/rules/substance.test.js";
import "../../__tests__/rules/trace.test.js";
import "../../__tests__/rules/unlocks.test.js";
import "../../__tests__/sources/frameworks/symbols.test.js";
import "../../__tests__/tasks/deliveries.test.js";
import "../../__tests__/tasks/leftovers.test.js";
import "../../__tests__/tasks/life.test.js";
import "../../__tests__/tasks/prose.test.js";
import "../../__tests__/tasks/task.test.js";
import "../../__tests__/tasks/thin-history.test.js";
import "../../__tests__/tasks/trust.test.js";
