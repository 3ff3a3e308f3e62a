# Read by CTest. Under `icount run`, starts each test with `icount run --name`, which files its
# processes and its exit status under that name. A plain ctest runs the tests as they are.
if(NOT DEFINED ENV{ICOUNT_RAW_DIR} OR COMMAND _icount_find_test_program)
  return()
endif()
cmake_policy(VERSION 3.19...3.25)

# CTest also looks for a program in the test's folder, which is the current one while it reads that
# folder's tests. A program that is missing is left for it to report.
function(_icount_find_test_program name result)
  find_program(_icount_in_path NAMES "${name}" PATHS ENV PATH NO_DEFAULT_PATH)
  if(EXISTS "${name}" AND NOT IS_DIRECTORY "${name}" AND NOT name MATCHES "/")
    set(${result} "./${name}" PARENT_SCOPE)
  elseif(_icount_in_path OR name MATCHES "^[^/].*/")
    set(${result} "${name}" PARENT_SCOPE)
  endif()
  unset(_icount_in_path CACHE)
endfunction()

# The arguments are passed on by name, since a list would split some and drop the empty ones.
function(add_test)
  set(program)
  _icount_find_test_program("${ARGV1}" program)
  get_filename_component(package "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" REALPATH)
  get_filename_component(icount "${package}/../../../bin/icount" ABSOLUTE)
  set(words [["${ARGV1}"]])
  if(DEFINED program)
    set(words [["${icount}" run "--name=${ARGV0}" -- "${program}"]])
  endif()
  set(index 2)
  while(index LESS ARGC)
    string(APPEND words " \"\${ARGV${index}}\"")
    math(EXPR index "${index} + 1")
  endwhile()
  cmake_language(EVAL CODE "_add_test(\"\${ARGV0}\" ${words})")
endfunction()
