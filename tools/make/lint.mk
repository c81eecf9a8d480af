# Formatters and linters, over the whole tree or over the files and folders in F.

LINTED := $(shell find $(or $(F),src tests tools web) -type f 2>/dev/null) $(if $(F),,$(wildcard *.ts *.json))
LINTED_C := $(filter %.c %.h,$(LINTED))
LINTED_WEB := $(filter %.ts %.js %.css %.json,$(LINTED))
BIOME := $(NODE_BIN)/biome

CHECKS += lint
.PHONY: format lint lint-c lint-web
format: | setup-lint setup-npm ## rewrite the sources in the project's style; F="PATH..." picks some
	@$(if $(LINTED_C),clang-format -i $(LINTED_C))
	@$(if $(LINTED_WEB),$(BIOME) check --write $(LINTED_WEB))

lint: $(if $(LINTED_C),lint-c) $(if $(LINTED_WEB),lint-web) ## clang-format, clang-tidy, Biome and tsc; F="PATH..." picks some

lint-c: $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(LINTED_C))) | setup-lint
	@clang-format --dry-run --Werror $(LINTED_C)

lint-web: | setup-npm
	@$(BIOME) check --error-on-warnings $(LINTED_WEB)
	@$(NODE_BIN)/tsc

TIDY_FLAGS = $(BASE_FLAGS) -Itests $(TIDY_TARGET)
TIDY_TARGET = $(CPU_FLAGS) $(SDL_FLAGS) $(CMOCKA_FLAGS)
WEB_TIDY := $(patsubst %.c,build/tidy/%.ok,$(wildcard src/platform/web/*.c))
$(WEB_TIDY): TIDY_TARGET = --target=wasm32-unknown-emscripten --sysroot="$(TOOLS)/cache/sysroot" -msimd128 \
	-iwithsysroot /include/SDL2 -iwithsysroot /include/compat
$(WEB_TIDY): | setup-emscripten

build/tidy/%.ok: %.c .clang-tidy $(FLAGS_FILE) | setup-stb setup-lint
	@mkdir -p $(@D)
	@echo "  TIDY  $<"
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) -fno-caret-diagnostics
	@clang $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@touch $@
