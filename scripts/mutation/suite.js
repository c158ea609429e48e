// The engine's tests as one file, so that each mutant loads the engine once and its first failure ends the run.
import "../../__tests__/paths/matcher.test.js";
import "../../__tests__/rules/contract.test.js";
import "../../__tests__/rules/path-verdict.test.js";
import "../../__tests__/rules/roles.test.js";
import "../../__tests__/rules/scope.test.js";
import "../../__tests__/rules/trace.test.js";
import "../../__tests__/rules/unlocks.test.js";
import "../../__tests__/gate/choice/deliveries.test.js";
import "../../__tests__/gate/choice/leftovers.test.js";
import "../../__tests__/gate/choice/task.test.js";
import "../../__tests__/gate/choice/thin-history.test.js";
import "../../__tests__/gate/choice/trust.test.js";
