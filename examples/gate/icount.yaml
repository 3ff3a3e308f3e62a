icount: 1
limits:
  # This loop is the library's selling point: not one instruction more.
  - instructions=0@region:words
require_exact: true
