# Has CTest read RunTests.cmake before the tests of any folder of the project.
include_guard(GLOBAL)

# First in the list, because the other files there may add tests, as gtest_discover_tests's do.
function(_icount_name_tests directory)
  get_property(files DIRECTORY "${directory}" PROPERTY TEST_INCLUDE_FILES)
  set_property(DIRECTORY "${directory}" PROPERTY TEST_INCLUDE_FILES
               "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RunTests.cmake" ${files})
  get_property(children DIRECTORY "${directory}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _icount_name_tests("${child}")
  endforeach()
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _icount_name_tests "${CMAKE_SOURCE_DIR}")
endif()
