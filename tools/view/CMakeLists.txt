add_library(icount_terminal STATIC grid.c names.c terminal.c text.c)
target_link_libraries(icount_terminal PUBLIC icount_report PRIVATE ${ICOUNT_IBERTY_LIBRARY})
