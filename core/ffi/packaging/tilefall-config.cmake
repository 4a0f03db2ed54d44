# For find_package(tilefall). The link option drops the kinds that a program does not name.
if(NOT TARGET tilefall::tilefall)
  add_library(tilefall::tilefall STATIC IMPORTED)
  set_target_properties(tilefall::tilefall PROPERTIES
    IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/libtilefall.a"
    INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}"
    INTERFACE_LINK_OPTIONS "LINKER:@DROP_UNUSED@")
endif()
