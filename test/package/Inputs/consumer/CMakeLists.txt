cmake_minimum_required(VERSION 3.19)
project(consumer C)

if(ICOUNT_URL)
  include(FetchContent)
  FetchContent_Declare(icount GIT_REPOSITORY ${ICOUNT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(icount)
else()
  find_package(icount 1.0 REQUIRED)
endif()

add_compile_options(-O2 -fPIC -Werror)
add_library(collatz collatz.c)
add_executable(app main.c)
icount_instrument(app collatz ${INSTRUMENT_OPTIONS})
target_link_libraries(app collatz)

enable_testing()
add_test(NAME app COMMAND app)
