rules:
  unpinned-uses:
    config:
      policies:
        # A sample cannot hold the hash of the release that it is part of.
        mnm-gate/mnm-gate/*: ref-pin
        "*": hash-pin
