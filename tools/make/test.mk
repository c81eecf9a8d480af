# `make test` and `make bench`. Other files here add steps to CHECKS and BENCHES.

CORPUS := ../shared/corpus
REPLAYS := $(sort $(wildcard tests/replays/*.cubrec))

CHECKS += workflows corpus replays web
.PHONY: test workflows corpus replays e2e bench

# The browser tests run last and alone, since they start workers of their own.
test: setup ## every check and test
	@$(MAKE) -j$(JOBS) --output-sync=target $(CHECKS)
	@$(MAKE) e2e
	@echo "All checks passed."

workflows: | setup-actionlint ## check the GitHub workflows
	@"$(TOOLS)/actionlint/bin/actionlint" .github/workflows/*.yml

corpus: build/cubcast ## score the reader on the real projects in CORPUS, where that folder exists
	@if [ -d "$(CORPUS)" ]; then "$(CORPUS)/score" build/cubcast; \
	else echo "Skipped the corpus of real projects: there is no $(CORPUS)."; fi

replays: build/cubcast build/cubcast.cjs | setup-npm ## replay the campaign natively and in wasm, and compare the hashes
	@build/cubcast replay --json $(REPLAYS) >build/replays-native.json
	@$(NODE) build/cubcast.cjs replay --json $(REPLAYS) >build/replays-wasm.json
	@diff build/replays-native.json build/replays-wasm.json
	@test "$$(grep -c '"outcome": *"won"' build/replays-native.json)" = $(words $(REPLAYS))
	@echo "$(words $(REPLAYS)) recordings win, with the same hashes natively and in wasm."

e2e: web | setup-npm setup-browsers ## the browser tests and the size budgets; T="NAME..." picks some
	@$(NODE_BIN)/playwright test $(T)

bench: build/cubcast build/cubcast.cjs | setup-npm ## the benchmarks, native and wasm
	@echo "Native"
	@build/cubcast bench
	@printf '\nWebAssembly, under node\n'
	@$(NODE) build/cubcast.cjs bench
	@$(if $(BENCHES),echo; $(MAKE) -j1 $(BENCHES))
