add_library(icount_format STATIC classes.c perf_fields.c)
