# Publishing a game. The player is a second page with a leaner engine. The site carries it as one package, which
# web/src/publish joins with a game's files: in the page, or as build/publish/command.mjs in Node.

# It changes only with the list, so that other work on the page links nothing.
build/player/exports.json: build/player/exports.ok ;
build/player/exports.ok: tools/site/player_exports.js build/web/api.ts $(WEB_SOURCES) | setup-npm
	@mkdir -p $(@D)
	@$(NODE) $< web/src/player/main.ts build/web/exports.json $(@D)/exports.json
	@touch $@

PLAYER_WRAPPED := src/platform/web/published/wrapped.c
build/player/engine.js: $(patsubst %.c,build/wasm/%.o,$(ENGINE_SOURCES) $(PLAYER_WRAPPED)) $(WASM_LIBRARY) \
		build/player/exports.json tools/setup/lean-sdl
	$(call link,$(EMCC) $(WASM_LINK_FLAGS) $(subst @build/web/,@$(@D)/,$(ENGINE_LINK_FLAGS)) $(call wraps_of,$(PLAYER_WRAPPED)))

build/player/site/player.html: build/player/engine.js vite.config.ts package-lock.json $(WEB_SOURCES) | setup-npm
	@echo "  VITE  $(@D)"
	@$(NODE_BIN)/vite build --logLevel warn --mode player

build/catalogue.json: build/player/site/player.html

build/publish/command.mjs: dist/index.html
	@echo "  VITE  $@"
	@$(NODE_BIN)/vite build --logLevel warn --mode command

.PHONY: package
ifeq ($(value GAME),)
package: build/cubcast-web.zip ## build/cubcast-web.zip, the site; GAME=path/to/name gives build/name-web.zip, that game alone
else
# As they were typed: make would expand a dollar sign in them.
override GAME := $(value GAME)
override ADDRESS := $(value ADDRESS)
export GAME ADDRESS
package: build/publish/command.mjs
	@$(NODE) $< --address="$$ADDRESS" --zip-in=build -- "$$GAME"
endif

CHECKS += test-publish
.PHONY: test-publish
test-publish: build/publish/command.mjs ## test `make package GAME=`, and the size of its zip
	@$(NODE_TEST) tests/tools/publish.test.js
