# Counts a whole project, and names its tests, with no change to it:
#   cmake -B build --toolchain PREFIX/lib/cmake/icount/toolchain.cmake
get_filename_component(icount_DIR "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(CMAKE_C_COMPILER "${icount_DIR}/../../../bin/icount-cc" ABSOLUTE)
get_filename_component(CMAKE_CXX_COMPILER "${icount_DIR}/../../../bin/icount-c++" ABSOLUTE)
include("${icount_DIR}/NameTests.cmake")
