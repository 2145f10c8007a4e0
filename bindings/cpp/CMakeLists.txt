# add_subdirectory() this folder, and link to crosshunt::crosshunt.
cmake_minimum_required(VERSION 3.16)
project(crosshunt LANGUAGES CXX)

add_library(crosshunt INTERFACE)
add_library(crosshunt::crosshunt ALIAS crosshunt)

set(archive "${CMAKE_STATIC_LIBRARY_PREFIX}crosshunt_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(library "${CMAKE_CURRENT_SOURCE_DIR}/lib/${archive}")

# A release comes with the library. A checkout builds it.
if(NOT EXISTS "${library}")
  find_program(CARGO cargo)
  if(NOT CARGO)
    message(FATAL_ERROR "Building crosshunt needs Rust's cargo on the PATH")
  endif()
  set(CROSSHUNT_TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds crosshunt")
  set(library "${CROSSHUNT_TARGET_DIR}/release/${archive}")
  add_custom_target(crosshunt_cargo
    COMMAND "${CARGO}" build --release --locked -p crosshunt-c --target-dir "${CROSSHUNT_TARGET_DIR}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    BYPRODUCTS "${library}"
    VERBATIM)
  add_dependencies(crosshunt crosshunt_cargo)
endif()

find_package(Threads REQUIRED)
target_include_directories(crosshunt INTERFACE include)
target_compile_features(crosshunt INTERFACE cxx_std_11)
target_link_libraries(crosshunt INTERFACE "${library}" Threads::Threads ${CMAKE_DL_LIBS})
if(WIN32)
  target_link_libraries(crosshunt INTERFACE ntdll userenv ws2_32 dbghelp)
endif()
