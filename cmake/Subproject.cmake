# Inside another project, icount is still built with its own flags. The plugin is loaded into clang
# and the runtime is linked in steps, which the parent's -flto, -static or sanitizers would break.
foreach(kind ASM C CXX EXE_LINKER MODULE_LINKER SHARED_LINKER)
  set(CMAKE_${kind}_FLAGS "")
endforeach()
foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES LINK_OPTIONS)
  set_property(DIRECTORY PROPERTY ${property})
endforeach()
string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_${config} OFF)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_DEBUG_POSTFIX "")
