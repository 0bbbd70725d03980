cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

find_package(gemline REQUIRED)

add_executable(example Example.cpp)
target_link_libraries(example PRIVATE gemline::core)
