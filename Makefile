# `make help` lists the commands. Their rules are in tools/make, one file a job.
# Every path that make sees is relative, so the checkout may lie under a name with spaces.

.DEFAULT_GOAL := web
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# Where the set-up keeps what it fetches.
TOOLS ?= .tools
export TOOLS

CORE_FOLDERS := $(filter-out src/cli src/platform src/tester,$(sort $(patsubst %/.,%,$(wildcard src/*/. src/map/*/.))))
CORE_SOURCES := $(wildcard $(CORE_FOLDERS:=/*.c))
# `cubcast test` starts processes, so it stays out of wasm.
TESTER_FOLDERS := src/tester $(patsubst %/.,%,$(wildcard src/tester/*/.))
TESTER_SOURCES := $(wildcard $(TESTER_FOLDERS:=/*.c))

# Commands that only build use every core unasked. `make test` does so for each check.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
ifeq ($(MAKELEVEL)$(filter-out web run package native cli portable node install,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif

# The steps of `make test` and `make bench`. Any file in tools/make may add its own.
CHECKS :=
# These run beside the others, so they must keep no time and share no file in build/ with them.
BACKGROUND_CHECKS :=
BENCHES :=

FIRST_RULES := $(addprefix tools/make/,flags.mk setup.mk native.mk unit.mk wasm.mk web.mk)
include $(FIRST_RULES) $(filter-out $(FIRST_RULES),$(sort $(wildcard tools/make/*.mk)))
-include $(shell find build -name '*.d' 2>/dev/null)

.PHONY: help clean
help: ## this list
	@sed -n 's/^\([a-z0-9-]*\):.*## \(.*\)/\1|\2/p' Makefile tools/make/*.mk | sort | \
		awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

clean: ## remove what was built, and keep the set-up
	rm -rf build dist test-results
