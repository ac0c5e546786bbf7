# Short names for the usual jobs; the build itself is CMakeLists.txt.
# Each target first installs the packages that it lacks, unless SETUP=no.

BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
SETUP ?= yes
MAX_SLOWDOWN ?= 10
FUZZ_SECONDS ?= 600

setup = $(if $(filter no 0 off,$(SETUP)),:,scripts/setup $(1))
build = scripts/build "$(BUILD)" $(JOBS) $(CMAKE_FLAGS)

.PHONY: all judge bench test check lint install package fuzz clean
.NOTPARALLEL:

all:
	@$(call setup,build)
	@$(build)

judge: all
	@"$(BUILD)/gridjudge" judge --all $(ARGS)

# BASE=<git ref> compares each solver with its namesake in that commit.
bench:
	@$(call setup,$(if $(findstring instructions,$(ARGS)),count,bench))
	@$(build)
ifdef BASE
	@scripts/bench-against "$(BUILD)" $(JOBS) "$(BASE)" --max-slowdown $(MAX_SLOWDOWN) $(ARGS)
else
	@"$(BUILD)/gridjudge" bench $(ARGS)
endif

test:
	@$(call setup,test)
	@$(build) -DGRIDJUDGE_TESTS=ON
	@cd "$(BUILD)" && ctest --output-on-failure --no-tests=error -j $(JOBS) $(ARGS)

# For a small change: the files that differ from the last commit, and the suites that are quick.
check:
	@$(call setup,lint)
	@$(build) -DGRIDJUDGE_TESTS=ON
	@scripts/lint "$(BUILD)" $(JOBS) HEAD
	@cd "$(BUILD)" && ctest --output-on-failure --no-tests=error -j $(JOBS) -L quick

lint:
	@$(call setup,lint)
	@$(build) -DGRIDJUDGE_TESTS=ON
	@scripts/lint "$(BUILD)" $(JOBS)

install: all
	@cmake --install "$(BUILD)" --prefix "$(PREFIX)"

package:
	@$(call setup,package)
	@$(build)
	@cd "$(BUILD)" && cpack

fuzz:
	@$(call setup,fuzz)
	@scripts/build "$(BUILD)-fuzz" $(JOBS) -DCMAKE_C_COMPILER=clang -DGRIDJUDGE_FUZZ=ON
	@scripts/fuzz "$(BUILD)-fuzz" $(FUZZ_SECONDS) $(ARGS)

clean:
	rm -rf "$(BUILD)" "$(BUILD)-fuzz"
