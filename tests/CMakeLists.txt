pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

add_library(wide STATIC wide/wide.c wide/kinds.c)
target_link_libraries(wide harness)
add_executable(wide-board wide/main.c)
target_link_libraries(wide-board wide)

file(GLOB_RECURSE UNIT_SOURCES CONFIGURE_DEPENDS unit/*.c)
add_executable(unit-tests ${UNIT_SOURCES})
target_link_libraries(unit-tests wide PkgConfig::CRITERION)
target_compile_definitions(unit-tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
set(LONG_SUITES "solvers/*|cases/*|stress/*|session/*")
add_test(NAME unit COMMAND unit-tests --filter "!(${LONG_SUITES})")
add_test(NAME properties COMMAND unit-tests --filter "@(${LONG_SUITES})")
# Criterion lets a test that leaks exit with 0 unless the sanitizer aborts.
set_tests_properties(unit properties PROPERTIES ENVIRONMENT ASAN_OPTIONS=abort_on_error=1)

add_executable(solver-tests EXCLUDE_FROM_ALL standalone/main.c unit/properties.c)
target_link_libraries(solver-tests solvers)

add_library(glib-locks OBJECT standalone/glib_locks.c)
target_link_libraries(glib-locks PkgConfig::LIBS)
if(GRIDJUDGE_SANITIZE STREQUAL thread)
    target_sources(gridjudge PRIVATE $<TARGET_OBJECTS:glib-locks>)
    target_link_options(gridjudge PRIVATE
        LINKER:--wrap=g_mutex_lock,--wrap=g_mutex_trylock,--wrap=g_mutex_unlock,--wrap=g_cond_wait_until
        LINKER:--wrap=g_async_queue_push,--wrap=g_async_queue_pop)
    add_dependencies(gridjudge glib-locks)
endif()

# Only compiled here, so that the fuzz targets keep up with the code and the linter knows their flags.
file(GLOB FUZZ_SOURCES CONFIGURE_DEPENDS fuzz/*_fuzz.c)
add_library(fuzz-targets OBJECT ${FUZZ_SOURCES})
target_compile_options(fuzz-targets PRIVATE -Wno-missing-prototypes)
target_link_libraries(fuzz-targets harness)

file(GLOB SUITES CONFIGURE_DEPENDS e2e/test_*.py)
function(add_suite name)
    add_test(NAME ${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "GRIDJUDGE=$<TARGET_FILE:gridjudge>;GRIDJUDGE_SANITIZE=${GRIDJUDGE_SANITIZE};PYTHONDONTWRITEBYTECODE=1")
endfunction()
foreach(suite ${SUITES})
    get_filename_component(name ${suite} NAME_WE)
    string(REPLACE "test_" "" name ${name})
    if(NOT name STREQUAL lang_optional)
        add_suite(${name} ${suite})
    endif()
endforeach()
# One each, so that a language that is missing is listed as skipped by its name.
foreach(language kotlin go csharp ruby rust pypy)
    add_suite(lang_${language} -rsf -m ${language} ${CMAKE_CURRENT_SOURCE_DIR}/e2e/test_lang_optional.py)
    set_tests_properties(lang_${language} PROPERTIES
        LABELS optional SKIP_REGULAR_EXPRESSION "SKIPPED.* is not installed")
endforeach()

# The longest go first, so that no core is left waiting for one of them at the end.
set_tests_properties(properties install lang_kotlin lang_habits lang_sites lang_types lang_verdicts stress stress_declared
    PROPERTIES COST 60)
# For make check.
set_tests_properties(unit compare faults gen includes judge lang_added lang_tools outputs report show solve PROPERTIES LABELS quick)
