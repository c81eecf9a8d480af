# The page's converter: the calls of src/platform/web/api/convert.h, as a module of its own for a worker.
# So the engine that every visitor downloads holds no resampler, and a large photograph costs it no memory.

CONVERTER_LINK_FLAGS := --no-entry -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sTEXTDECODER=2 \
	-sINCOMING_MODULE_JS_API=wasmBinary,locateFile -sEXPORTED_RUNTIME_METHODS=HEAPU8 \
	-sEXPORTED_FUNCTIONS=@build/web/converter-exports.json
build/web/converter.js: $(addprefix build/wasm/src/platform/web/,convert.o reply.o) $(WASM_LIBRARY) build/web/api.ts
	$(call link,$(EMCC) $(WASM_LINK_FLAGS) $(CONVERTER_LINK_FLAGS))

dist/index.html: build/web/converter.js
