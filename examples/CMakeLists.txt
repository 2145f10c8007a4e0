cmake_minimum_required(VERSION 3.16)
project(classic LANGUAGES CXX)

add_subdirectory(../bindings/cpp crosshunt)
add_executable(classic classic.cpp)
target_link_libraries(classic PRIVATE crosshunt::crosshunt)
