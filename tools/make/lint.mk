# Formatters and linters, over the whole tree or over the files and folders in F.

LINTED := $(shell find $(or $(F),src tests tools web .ci) -type f 2>/dev/null) $(if $(F),,$(wildcard *.ts *.json))
LINTED_C := $(filter %.c %.h,$(LINTED))
LINTED_WEB := $(filter %.ts %.js %.css %.json,$(LINTED))
LINTED_PYTHON := $(filter %.py,$(LINTED))
# A shell script is known by its first line.
UNSUFFIXED := $(foreach file,$(LINTED),$(if $(suffix $(file)),,$(file)))
LINTED_SHELL := $(strip $(filter %.sh,$(LINTED)) $(shell grep -l '^.!/bin/sh' /dev/null $(UNSUFFIXED)))
TIDIED := $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(LINTED_C)))

CLANG_BIN := "$(TOOLS)/clang/bin"
BIOME := $(NODE_BIN)/biome
RUFF := RUFF_NO_CACHE=true "$(TOOLS)/ruff/bin/ruff" --quiet --config line-length=120

LINTS := $(if $(LINTED_C),clang-format clang-tidy) $(if $(LINTED_WEB),biome tsc) \
	$(if $(LINTED_SHELL),shellcheck) $(if $(LINTED_PYTHON),ruff)
CHECKS += $(filter tsc,$(LINTS))
BACKGROUND_CHECKS += $(filter-out tsc,$(LINTS))
.PHONY: format lint clang-format clang-tidy biome tsc shellcheck ruff

format: | $(if $(LINTED_C),setup-clang) $(if $(LINTED_WEB),setup-npm) $(if $(LINTED_PYTHON),setup-ruff)
format: ## rewrite the sources in the project's style; F="PATH..." picks some
	@$(if $(LINTED_C),$(CLANG_BIN)/clang-format -i $(LINTED_C))
	@$(if $(LINTED_WEB),$(BIOME) check --write $(LINTED_WEB))
	@$(if $(LINTED_PYTHON),$(RUFF) format $(LINTED_PYTHON))

lint: $(LINTS) ## clang-format, clang-tidy, Biome, tsc, ShellCheck and Ruff; F="PATH..." picks some

clang-format: | setup-clang
	@$(CLANG_BIN)/clang-format --dry-run --Werror $(LINTED_C)

clang-tidy: $(TIDIED)

biome: | setup-npm
	@$(BIOME) check --error-on-warnings $(LINTED_WEB)

tsc: build/types.ok
	@$(NODE_BIN)/tsc --project tests/e2e

shellcheck: | setup-shellcheck
	@"$(TOOLS)/shellcheck/bin/shellcheck" --external-sources $(LINTED_SHELL)

ruff: | setup-ruff
	@$(RUFF) check $(LINTED_PYTHON)
	@$(RUFF) format --diff $(LINTED_PYTHON)

TIDY_FLAGS = $(BASE_FLAGS) -Itests -isystem build/tidy/include $(TIDY_TARGET)
TIDY_TARGET = $(CPU_FLAGS) $(SDL_FLAGS) $(DECODER_FLAGS) $(CMOCKA_FLAGS) $(XPM_FLAGS)
WEB_TIDY := $(filter build/tidy/src/platform/web/%,$(TIDIED))
$(WEB_TIDY): TIDY_TARGET = --target=wasm32-unknown-emscripten --sysroot="$(TOOLS)/cache/sysroot" -msimd128 \
	-iwithsysroot /include/SDL2 -iwithsysroot /include/compat

# Each file waits only for the headers that it reads, so that a missing library leaves the others checked.
NATIVE_TIDY := $(filter-out $(WEB_TIDY),$(TIDIED))
$(WEB_TIDY): | setup-emscripten
$(NATIVE_TIDY): | setup-compiler
$(filter build/tidy/src/platform/% build/tidy/src/cli/%,$(NATIVE_TIDY)): | setup-sdl2
$(filter build/tidy/src/platform/desktop/% build/tidy/tests/%,$(NATIVE_TIDY)): | setup-decoders
$(filter build/tidy/tests/unit/%,$(TIDIED)): | setup-cmocka build/tidy/include/sanitizer
$(filter build/tidy/tests/bench/%,$(TIDIED)): | setup-xpm

# The pinned clang comes without the sanitizers, so it borrows their headers.
build/tidy/include/sanitizer: | setup-clang-sanitizers
	@mkdir -p $(@D)
	@ln -sfn "$$($(CC) -print-resource-dir)/include/sanitizer" $@

# Only Apple's own clang finds the system's headers unaided.
ifeq ($(shell uname),Darwin)
$(NATIVE_TIDY): TIDY_FLAGS += -isysroot "$(shell xcrun --show-sdk-path)"
endif

# The analyzer's steps for each function. It takes the blocks that it has not seen first, so more steps mostly add
# combinations of the same branches. Its own 225000 takes three times as long.
ANALYZER_NODES ?= 50000

build/tidy/%.ok: %.c .clang-tidy $(FLAGS_FILE) | setup-stb setup-clang
	@mkdir -p $(@D)
	@echo "  TIDY  $<"
	@$(CLANG_BIN)/clang-tidy --quiet $< -- $(TIDY_FLAGS) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)
	@$(CLANG_BIN)/clang-14 $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@touch $@
