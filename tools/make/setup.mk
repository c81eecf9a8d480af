# Each script in tools/setup returns at once when its part is in place, so rules name them after a `|`.

FETCHED := stb decoders emscripten npm
LINTERS := clang shellcheck ruff actionlint
BROWSERS := chromium firefox
PACKAGES := compiler clang-sanitizers sdl2 cmocka xpm turnserver $(if $(filter Linux,$(shell uname)),xvfb-run xdotool valgrind ps)
SETUP := $(addprefix setup-,$(FETCHED) $(LINTERS) $(PACKAGES) $(BROWSERS))

.PHONY: setup $(SETUP) setup-libfuzzer-clang
setup: $(SETUP) ## fetch all that the other commands would fetch as they need it

$(FETCHED:%=setup-%):
	@tools/setup/$(@:setup-%=%)

$(LINTERS:%=setup-%):
	@tools/setup/linter $(@:setup-%=%)

$(BROWSERS:%=setup-%):
	@tools/setup/browser $(@:setup-%=%)

$(PACKAGES:%=setup-%) setup-libfuzzer-clang:
	@tools/setup/system $(@:setup-%=%)

# The npm packages' programs, run by the system's Node or else by the one that comes with Emscripten.
WITH_NODE := tools/setup/with-node
NODE := $(WITH_NODE) node
NODE_TEST := $(NODE) --test --test-reporter=spec
NODE_BIN := $(WITH_NODE) node_modules/.bin
WITH_EMSCRIPTEN := tools/setup/with-emscripten
