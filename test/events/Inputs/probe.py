"""Prints lit features: what the kernel can count here, and whether the library has PAPI."""

import ctypes
import struct
import sys

SYS_PERF_EVENT_OPEN = 298
EXCLUDE_KERNEL_AND_HV = 0x60


def can_count(kind, event, flags=EXCLUDE_KERNEL_AND_HV):
    attr = struct.pack("IIQ24xQ16x", kind, 64, event, flags)
    arguments = [ctypes.c_long(number) for number in (0, -1, -1, 0)]
    return ctypes.CDLL(None).syscall(SYS_PERF_EVENT_OPEN, attr, *arguments) >= 0


def papi_counts(library):
    papi = ctypes.CDLL(library)
    if not hasattr(papi, "PAPI_library_init"):
        return False
    major = papi.PAPI_get_opt(21, None) >> 16  # PAPI_LIB_VERSION
    events = ctypes.c_int(-1)
    papi.PAPI_library_init(major << 16)
    papi.PAPI_create_eventset(ctypes.byref(events))
    return papi.PAPI_add_named_event(events, b"perf::TASK-CLOCK") == 0


features = {
    "perf-events": can_count(1, 1),
    "kernel-mode-events": can_count(1, 1, flags=0),
    "pmu": can_count(0, 1),
    "papi": papi_counts(sys.argv[1]),
}
print(*(name for name, present in features.items() if present))
