find_package(LLVM REQUIRED CONFIG)
if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR "icount needs LLVM 19 or later, but found ${LLVM_PACKAGE_VERSION}. "
                      "Choose one with -DLLVM_DIR=/usr/lib/llvm-19/lib/cmake/llvm.")
endif()
set(ICOUNT_CLANG ${LLVM_TOOLS_BINARY_DIR}/clang)

find_library(ICOUNT_ZYDIS_LIBRARY Zydis REQUIRED)
find_library(ICOUNT_YAML_LIBRARY yaml REQUIRED)
find_library(ICOUNT_JANSSON_LIBRARY jansson REQUIRED)
find_library(ICOUNT_IBERTY_LIBRARY libiberty.a REQUIRED)
