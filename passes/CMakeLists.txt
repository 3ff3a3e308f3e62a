add_library(icount_classify STATIC classify.c mnemonics.c)
target_link_libraries(icount_classify PUBLIC icount_format PRIVATE ${ICOUNT_ZYDIS_LIBRARY})
