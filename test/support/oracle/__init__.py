"""Expected counts that owe nothing to icount.

A tracer (Callgrind or ptrace) says how often each address of the plain build ran, and objdump's
listing of the object files says what the compiler put there. `python3 -m oracle --help` has the
command.
"""
