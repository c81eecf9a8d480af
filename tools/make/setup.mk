# Each script in tools/setup returns at once when its part is in place, so rules name them after a `|`.

SETUP := stb emscripten npm actionlint native unit lint browsers bench
.PHONY: setup $(SETUP:%=setup-%)
setup: $(SETUP:%=setup-%) ## fetch all that the other commands would fetch as they need it

setup-stb setup-emscripten setup-npm setup-actionlint:
	@tools/setup/$(@:setup-%=%)

setup-native setup-unit setup-lint setup-browsers setup-bench:
	@tools/setup/system $(@:setup-%=%)

# The npm packages' programs, run by the system's Node or else by the one that comes with Emscripten.
WITH_NODE := tools/setup/with-node
NODE := $(WITH_NODE) node
NODE_BIN := $(WITH_NODE) node_modules/.bin
WITH_EMSCRIPTEN := tools/setup/with-emscripten
