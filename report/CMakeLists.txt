add_library(icount_report STATIC
  arena.c
  booked.c
  counts.c
  emitter.c
  merge.c
  order.c
  output_name.c
  profile.c
  table.c
  write.c
)

install(FILES report.schema.json DESTINATION share/icount)
