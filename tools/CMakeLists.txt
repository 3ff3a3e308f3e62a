add_executable(icount
  arguments.c
  document.c
  events.c
  fatal.c
  load.c
  main.c
  merge.c
  output.c
  read_profile.c
  record.c
  tokens.c
)
target_link_libraries(icount PRIVATE icount_event_sets icount_report icount_terminal)
target_link_libraries(icount PRIVATE ${ICOUNT_YAML_LIBRARY} pthread)
install(TARGETS icount)
add_subdirectory(export)
add_subdirectory(gate)
add_subdirectory(view)
add_subdirectory(wrapper)
add_subdirectory(run)
