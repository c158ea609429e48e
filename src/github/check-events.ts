export const REVIEW_EVENT = "pull_request_review";
/** The events whose runs count as a pull request's check. */
export const CHECK_EVENTS = ["pull_request", "pull_request_target", REVIEW_EVENT];
