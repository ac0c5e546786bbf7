cmake_minimum_required(VERSION 3.16)
project(gridjudge VERSION 0.2.0 DESCRIPTION "Judge and benchmark for coding-test solutions" LANGUAGES C)

option(GRIDJUDGE_TESTS "Build the tests" OFF)
option(GRIDJUDGE_FUZZ "Build the fuzz targets; needs clang" OFF)
option(GRIDJUDGE_WERROR "Treat warnings as errors" OFF)
set(GRIDJUDGE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wno-missing-field-initializers)
if(GRIDJUDGE_WERROR)
    add_compile_options(-Werror)
endif()
if(GRIDJUDGE_FUZZ)
    set(GRIDJUDGE_SANITIZE address,undefined,fuzzer-no-link)
endif()
if(GRIDJUDGE_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=${GRIDJUDGE_SANITIZE} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${GRIDJUDGE_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBS REQUIRED IMPORTED_TARGET glib-2.0>=2.68 jansson yaml-0.1 libseccomp)
pkg_check_modules(GUMBO REQUIRED gumbo)
# Only import reads HTML, so the archive is preferred: a shared library would be loaded by each timed solve.
find_library(GUMBO_LIBRARY NAMES libgumbo.a gumbo HINTS ${GUMBO_LIBRARY_DIRS})

file(GLOB_RECURSE SOLVER_SOURCES CONFIGURE_DEPENDS solvers/*.c)
add_library(solvers STATIC ${SOLVER_SOURCES})
target_include_directories(solvers PUBLIC ${PROJECT_SOURCE_DIR})
# Otherwise a change to any other file moves their loops across cache lines, and their times by up to 20%.
target_compile_options(solvers PRIVATE -falign-functions=64 -falign-loops=64)
target_link_libraries(solvers PUBLIC Threads::Threads)

file(GLOB_RECURSE HARNESS_SOURCES CONFIGURE_DEPENDS harness/*.c bench/*.c)
list(FILTER HARNESS_SOURCES EXCLUDE REGEX "/harness/(main\\.c$|lang/drivers/)|/bench/launcher\\.c$")
add_library(harness STATIC ${HARNESS_SOURCES})
target_link_libraries(harness PUBLIC solvers PkgConfig::LIBS ${GUMBO_LIBRARY} m)
target_include_directories(harness PRIVATE ${GUMBO_INCLUDE_DIRS})
target_compile_definitions(harness PUBLIC GRIDJUDGE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(harness/base/paths.c PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")

add_executable(gridjudge harness/main.c)
target_link_libraries(gridjudge harness)

# Its start is part of every timed run, so it links nothing but libc.
add_executable(launcher bench/launcher.c)
target_include_directories(launcher PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(gridjudge launcher)

include(cmake/install.cmake)
if(GRIDJUDGE_FUZZ)
    include(cmake/fuzz.cmake)
endif()

if(GRIDJUDGE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
