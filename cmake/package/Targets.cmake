# icount::icount is the command, icount::headers is for code that must also build uncounted, and
# icount::events is the library of events, timers and booked FLOPs.
if(TARGET icount::icount)
  return()
endif()

# In a source tree that was added to another project, the targets must be visible to its parent.
set(_icount_scope)
if(TARGET icount_plugin)
  set(_icount_scope GLOBAL)
endif()

add_executable(icount::icount IMPORTED ${_icount_scope})
set_target_properties(icount::icount PROPERTIES IMPORTED_LOCATION "${icount_PREFIX}/bin/icount")

add_library(icount::headers INTERFACE IMPORTED ${_icount_scope})
set_target_properties(icount::headers PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${icount_PREFIX}/lib/icount/include")

add_library(icount::events SHARED IMPORTED ${_icount_scope})
set_target_properties(icount::events PROPERTIES
  IMPORTED_LOCATION "${icount_PREFIX}/lib/libicount_events.so"
  INTERFACE_LINK_LIBRARIES "icount::headers;${icount_PREFIX}/lib/libicount_rt.so")

if(_icount_scope)
  add_dependencies(icount::icount icount)
  add_dependencies(icount::events icount_events)
endif()
unset(_icount_scope)
