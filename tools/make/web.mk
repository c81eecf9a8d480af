# The site. Vite bundles web/ with the engine, and copies build/site, which tools/site fills.

BUILTIN_MAPS := $(sort $(wildcard maps/*.cub))
TEXTURES := $(wildcard textures/*/*.xpm)
BUILTIN_FOLDERS := $(wildcard maps textures/*/)
PICTURES := $(BUILTIN_MAPS:maps/%.cub=build/pictures/%.webp) build/pictures/hero.webp build/pictures/preview.jpg
PICTURE_TOOL := tools/site/picture.js tools/site/engine.js build/cubcast.cjs
WEB_SOURCES := web/. $(shell find web -mindepth 1)
PORT ?= 8042

.PHONY: web run
web: dist/index.html ## dist/, the static site; SITE_ADDRESS=URL says where it will be, for its link preview

# $(call draw,KIND)
define draw
@mkdir -p $(@D)
@echo "  SHOT  $@"
@$(NODE) tools/site/picture.js $(1) $< $@
endef

build/pictures/%.webp: maps/%.cub $(TEXTURES) $(PICTURE_TOOL) | setup-npm
	$(call draw,picture)

build/pictures/hero.webp build/pictures/preview.jpg: maps/tide-1.cub $(TEXTURES) $(PICTURE_TOOL) | setup-npm
	$(call draw,$(basename $(@F)))

# The file changes only with the address, as it was typed.
override SITE_ADDRESS := $(value SITE_ADDRESS)
export SITE_ADDRESS
.PHONY: check-site-address
build/site-address: check-site-address
	@mkdir -p $(@D)
	@printf '%s\n' "$$SITE_ADDRESS" | cmp -s - $@ || printf '%s\n' "$$SITE_ADDRESS" >$@

build/catalogue.json: tools/site/catalogue.js tools/site/draft.js $(BUILTIN_MAPS) $(TEXTURES) $(BUILTIN_FOLDERS) $(PICTURES) \
		$(wildcard web/public/* web/src/builtin/*) build/web/engine.js | setup-npm
	@mkdir -p $(@D)
	@echo "  PACK  build/site"
	@$(NODE) $< $(BUILTIN_MAPS) $(TEXTURES)

dist/index.html: build/web/engine.js build/catalogue.json build/site-address vite.config.ts package.json package-lock.json \
		$(WEB_SOURCES) | setup-npm
	@echo "  VITE  dist"
	@$(NODE_BIN)/vite build --logLevel warn

# As it was typed: make would expand a dollar sign in it.
override MAP := $(value MAP)
export MAP
run: web | setup-emscripten ## build the site, serve it and open it; MAP=FILE starts on that map, PORT= picks the port, BROKER=URL the broker
	@PORT=$(PORT) tools/site/serve

CHECKS += test-serve
.PHONY: test-serve
test-serve: web | setup-emscripten ## test the server of `make run`
	@$(NODE_TEST) tests/tools/serve.test.js

build/cubcast-web.zip: tools/site/zip_site.js dist/index.html
	@echo "  ZIP   $@"
	@$(NODE) $< dist $@
