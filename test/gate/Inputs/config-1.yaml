# Version 1 of icount.yaml. Every later release must read this file as it is.
icount: 1
limits:
  - instructions=2%,floor=10
  - instructions=5%@region:par*
  - external_bytes: off
accept:
  - region:emit
allow_removed: true
allow_build_change: true
require_exact: true
