# What other projects need to use icount. The build tree gets the same files as an installation.
include(CMakePackageConfigHelpers)

set(templates ${CMAKE_CURRENT_LIST_DIR}/package)
set(package ${PROJECT_BINARY_DIR}/lib/cmake/icount)
foreach(name Instrument NameTests RunTests Targets toolchain)
  configure_file(${templates}/${name}.cmake ${package}/${name}.cmake COPYONLY)
endforeach()
configure_file(${templates}/icountConfig.cmake.in ${package}/icountConfig.cmake @ONLY)
write_basic_package_version_file(${package}/icountConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
foreach(name icount icount-events)
  configure_file(${templates}/${name}.pc.in ${PROJECT_BINARY_DIR}/lib/pkgconfig/${name}.pc @ONLY)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/cmake ${PROJECT_BINARY_DIR}/lib/pkgconfig
        DESTINATION lib)

foreach(name icount icount-cc icount-c++)
  install(FILES ${templates}/completion.bash DESTINATION share/bash-completion/completions
          RENAME ${name})
endforeach()

set(pages ${PROJECT_BINARY_DIR}/share/man/man1)
add_custom_command(OUTPUT ${pages}/icount.1 VERBATIM COMMENT "Writing the man pages"
  COMMAND ${CMAKE_COMMAND} -DBIN=$<TARGET_FILE_DIR:icount> -DOUTPUT=${pages}
          -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_LIST_DIR}/ManPages.cmake
  DEPENDS icount icount_cc icount_cxx ${CMAKE_CURRENT_LIST_DIR}/ManPages.cmake)
add_custom_target(icount_man_pages ALL DEPENDS ${pages}/icount.1)
install(DIRECTORY ${pages} DESTINATION share/man)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/icount)

if(PROJECT_IS_TOP_LEVEL)
  include(${CMAKE_CURRENT_LIST_DIR}/DebianPackage.cmake)
else()
  include(${package}/icountConfig.cmake)
endif()
