# The netcode's benchmark and fuzzer, which play on the unit tests' simulated network.

NET_SUPPORT := tests/unit/support/network.o tests/unit/support/simulation.o
NET_BENCH_OBJECTS := tests/bench/net_bench.o $(NET_SUPPORT)
NET_MINUTES ?= 60

BENCHES += bench-net
.PHONY: bench-net
bench-net: build/native/net_bench build/wasm/net_bench.cjs | setup-npm ## NET_MINUTES of simulated play together, and a rollback in wasm
	@$< play $(NET_MINUTES) maps/campus-3.cub maps/medina-3.cub maps/tide-5.cub maps/arena-1.cub
	@$(NODE) build/wasm/net_bench.cjs rollback $(CAMPAIGN)

$(NET_BENCH_OBJECTS:%=build/native/%) $(NET_BENCH_OBJECTS:%=build/wasm/%): LIBRARY_FLAGS = -Itests
build/native/net_bench: $(NET_BENCH_OBJECTS:%=build/native/%) $(NATIVE_LIBRARY)
	$(call link,$(CC),-lm)

build/wasm/net_bench.cjs: $(NET_BENCH_OBJECTS:%=build/wasm/%) $(WASM_LIBRARY)
	$(call link,$(EMCC) $(WASM_LINK_FLAGS) $(NODE_LINK_FLAGS))

build/fuzz/net_fuzz: $(NET_SUPPORT:%=build/fuzz/%)
