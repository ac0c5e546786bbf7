# The program finds the rest from its own place, so these folders are fixed and the tree can be moved.
install(TARGETS gridjudge DESTINATION bin)
install(TARGETS launcher DESTINATION libexec/gridjudge)
install(DIRECTORY cases DESTINATION share/gridjudge)
install(DIRECTORY harness/lang DESTINATION share/gridjudge/harness
    REGEX "/harness/lang/[^/]*\\.(c|h|def)$" EXCLUDE
    PATTERN __pycache__ EXCLUDE)
install(FILES harness/report/page.css DESTINATION share/gridjudge/harness/report)
install(FILES docs/gridjudge.1 DESTINATION share/man/man1)
install(DIRECTORY docs DESTINATION share/doc/gridjudge PATTERN gridjudge.1 EXCLUDE)
install(DIRECTORY examples DESTINATION share/doc/gridjudge USE_SOURCE_PERMISSIONS OPTIONAL)
install(FILES README.md README.ko.md DESTINATION share/doc/gridjudge OPTIONAL)

# The program writes its own completions, from its tables of commands and options.
install(CODE [[
    foreach(script bash-completion/completions/gridjudge zsh/site-functions/_gridjudge zsh/vendor-completions/_gridjudge)
        string(REGEX MATCH "^[a-z]+" shell ${script})
        execute_process(COMMAND "$<TARGET_FILE:gridjudge>" completion ${shell} OUTPUT_VARIABLE text
            RESULT_VARIABLE failed)
        if(failed)
            message(FATAL_ERROR "gridjudge completion ${shell} failed")
        endif()
        file(WRITE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/${script}" "${text}")
        list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_PREFIX}/share/${script}")
    endforeach()
]])

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gridjudge project")
set(CPACK_PACKAGE_DESCRIPTION "Grades the file that you paste into a coding-test site, finds the smallest input
that breaks it, and times variants of an algorithm side by side.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Judging needs only the language in use, and says which package that is.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hyperfine, gcc, libc6-dev, g++, clang, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "default-jdk-headless, nodejs, kotlin, golang-go, mono-mcs, ruby, rustc, pypy3, parallel, git, valgrind")
include(CPack)
