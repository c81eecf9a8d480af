# The engine in WebAssembly: once for the page and once for node, from the same objects.

EMCC := $(WITH_EMSCRIPTEN) emcc -Wno-version-check
WASM_FEATURES := -msimd128 -mnontrapping-fptoint -mbulk-memory
WASM_FLAGS = $(BASE_FLAGS) $(WASM_FEATURES) $(WASM_OPTIMISE)
# What counts is the gzipped size. Linking with -Os would sort the functions by their use, which parts those that are
# alike, and memory packing trades zeros for offsets.
BINARYEN_FLAGS := --shrink-level=1,--skip-pass=memory-packing
WASM_LINK_FLAGS := $(WASM_FEATURES) -O2 -sBINARYEN_EXTRA_PASSES=$(BINARYEN_FLAGS) \
	-sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sSTACK_SIZE=1MB \
	-sDYNAMIC_EXECUTION=0
WASM_LIBRARY := build/wasm/libcubcast.a
WASM_RULES := tools/make/wasm.mk

# Every visitor downloads this code, so only what runs for each pixel or sample is built for speed.
WASM_OPTIMISE := -Os -flto
HOT_SOURCES := $(filter-out $(addprefix %/,frame_stream.c generated_textures.c glyphs.c inspect.c render_map.c renderer.c \
	silhouette.c text.c texture_store.c),$(wildcard src/raster/*.c src/render/*.c src/image/xpm*.c src/hud/minimap*.c)) \
	src/hud/intro.c src/audio/voice.c src/bench/textbook.c
COLD_SOURCES := $(wildcard src/edit/*.c src/generator/*.c src/replay/*.c src/platform/*.c src/platform/web/*.c) \
	$(filter-out src/guess/c_% src/guess/names.c src/guess/lexicon.c,$(wildcard src/guess/*.c)) \
	$(patsubst %,src/game/%.c,aim enemy_specials floors followers hits items loadout missiles party player props roster \
		save secrets snapshot triggers versus versus_layout weapons world_check)
$(HOT_SOURCES:%.c=build/wasm/%.o): WASM_OPTIMISE := -O3
$(COLD_SOURCES:%.c=build/wasm/%.o): WASM_OPTIMISE := -Oz -flto

build/wasm/src/platform/%.o: LIBRARY_FLAGS = -sUSE_SDL=2
build/wasm/src/cli/%.o: LIBRARY_FLAGS = -DCUBCAST_HEADLESS
build/wasm/%.o: %.c $(FLAGS_FILE) $(WASM_RULES) | setup-stb setup-emscripten
	$(call compile,$(EMCC) $(WASM_FLAGS) $(LIBRARY_FLAGS))

$(WASM_LIBRARY): $(CORE_SOURCES:%.c=build/wasm/%.o) $(CORE_FOLDERS)
	$(call archive,$(WITH_EMSCRIPTEN) emar)

.PHONY: node engine
node: build/cubcast.cjs ## build/cubcast.cjs, the commands that need no window, in wasm for node

NODE_SOURCES := $(filter-out src/cli/play.c src/cli/test.c,$(wildcard src/cli/*.c))
NODE_LINK_FLAGS := -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
build/cubcast.cjs: $(NODE_SOURCES:%.c=build/wasm/%.o) $(WASM_LIBRARY)
	$(call link,$(EMCC) $(WASM_LINK_FLAGS) $(NODE_LINK_FLAGS))

engine: build/web/engine.js ## build/web/engine.js and .wasm, the module that the page imports

ENGINE_SOURCES := $(wildcard src/platform/*.c src/platform/web/*.c)
WRAPPED := src/platform/web/wrapped.c
wraps_of = $(shell sed -n 's/.*__wrap_\([A-Za-z_]*\).*/-Wl,--wrap=\1/p' $(1))
# Memory grows by small steps, since a page can never give any back.
ENGINE_LINK_FLAGS := -sUSE_SDL=2 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sFORCE_FILESYSTEM \
	-sMEMORY_GROWTH_LINEAR_STEP=2MB -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,printErr -sTEXTDECODER=2 \
	-sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 \
	$(call wraps_of,$(WRAPPED)) \
	-sEXPORTED_FUNCTIONS=@build/web/exports.json -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8
build/web/engine.js: $(ENGINE_SOURCES:%.c=build/wasm/%.o) $(WASM_LIBRARY) build/web/api.ts tools/setup/lean-sdl
	$(call link,$(EMCC) $(WASM_LINK_FLAGS) $(ENGINE_LINK_FLAGS))

# The page's side of the boundary, with exports.json beside it.
build/web/api.ts: tools/site/generate_api.js $(wildcard src/*/*.h src/*/*/*.h src/platform/web/api/*.h) | setup-stb setup-emscripten setup-npm
	@mkdir -p $(@D)
	@echo "  API   $@"
	@$(NODE) tools/site/generate_api.js $(@D) $(EMCC) $(BASE_FLAGS) -sUSE_SDL=2
