add_library(icount_terminal STATIC grid.c names.c terminal.c text.c)
target_link_libraries(icount_terminal PUBLIC icount_report PRIVATE ${ICOUNT_IBERTY_LIBRARY})

target_sources(icount PRIVATE
  annotate.c
  calls.c
  flops.c
  line_shift.c
  listing.c
  margin.c
  measure.c
  origin.c
  report.c
  roofline.c
  rows.c
  source.c
  source_text.c
  summary.c
)
target_link_libraries(icount PRIVATE icount_format)
