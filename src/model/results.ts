/** From best to worst. */
const OUTCOMES = ["passed", "skipped", "failed"] as const;
export type TestOutcome = (typeof OUTCOMES)[number];

/** One test case of a JUnit report. A field that the report does not give is empty. */
export interface TestCase {
  name: string;
  classname: string;
  /** The names of the suites that hold it, outermost first. */
  suites: readonly string[];
  file: string;
  outcome: TestOutcome;
}

export interface Results {
  head: TestCase[];
  base?: TestCase[];
}

export const JOB_OUTCOMES = ["success", "failure", "cancelled", "skipped"] as const;

export interface ResultsOptions {
  /** Files, folders or globs. */
  results?: string | readonly string[];
  baseResults?: string | readonly string[];
  /** From the base's tests, run on the change's code. */
  oldTestResults?: string | readonly string[];
  /** How the job that ran the tests ended. */
  testsOutcome?: (typeof JOB_OUTCOMES)[number];
}

/** The test reports that a user named. They are read only if the change is judged against them. */
export interface ResultsSource {
  /** As absolute paths. */
  files: readonly string[];
  read: () => Promise<Results | undefined>;
  /** The cases of the base's tests on the change's code. Absent where no such report was given. */
  readOld?: () => Promise<TestCase[]>;
}

export function worse(a: TestOutcome, b: TestOutcome): TestOutcome {
  return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}
