# `make test` and `make bench`. Other files here add steps to CHECKS and BENCHES.

CORPUS := ../shared/corpus
REPLAYS := $(sort $(wildcard tests/replays/*.cubrec tests/replays/*/*.cubrec))
# A snapshot in one of these outlasts no change to the fields of a World, so they need not be reproduced for ever.
TOGETHER_REPLAYS := $(sort $(wildcard tests/fixtures/together/*.cubrec))

# The corpus is no part of the project, so it is not missed where it is absent.
CHECKS += $(if $(shell test -d "$(CORPUS)" && echo present),corpus) replays
BACKGROUND_CHECKS += workflows test-setup
.PHONY: test workflows corpus replays test-setup e2e e2e-firefox bench

# The browser tests take longest, so they come last.
test: ## every check and test that can run here, then a list of the results
	@MAKE="$(MAKE)" JOBS=$(JOBS) BACKGROUND_CHECKS="$(BACKGROUND_CHECKS)" \
		tools/run-checks $(CHECKS) e2e e2e-firefox e2e-relay

workflows: | setup-actionlint setup-shellcheck ## check the GitHub workflows and action.yml
	@tools/site/lint_workflows

corpus: build/cubcast ## score the reader on the real projects in CORPUS, where that folder exists
	@if [ -d "$(CORPUS)" ]; then "$(CORPUS)/score" build/cubcast; \
	else echo "Skipped the corpus of real projects: there is no $(CORPUS)."; fi

replays: build/cubcast build/cubcast.cjs | setup-npm ## replay the stored runs natively and in wasm, and compare the hashes
	@build/cubcast replay --json $(REPLAYS) $(TOGETHER_REPLAYS) >build/replays-native.json
	@$(NODE) build/cubcast.cjs replay --json $(REPLAYS) $(TOGETHER_REPLAYS) >build/replays-wasm.json
	@diff build/replays-native.json build/replays-wasm.json
	@test "$$(grep -c '"outcome": *"won".*"reproduced": *true}' build/replays-native.json)" = $(words $(REPLAYS))
	@echo "$(words $(REPLAYS)) runs and $(words $(TOGETHER_REPLAYS)) games together win, with the same hashes natively and in wasm."

test-setup: | setup-npm ## test the set-up scripts and the list of results, on stand-ins for other systems
	@$(NODE_TEST) tests/tools/setup.test.js tests/tools/run_checks.test.js

e2e: web build/publish/command.mjs | setup-npm setup-chromium ## the tests in Chromium and the size budgets; T="NAME..." picks some
	@$(NODE_BIN)/playwright test --grep-invert "@firefox|@relay" $(T)

e2e-firefox: web | setup-npm setup-firefox setup-chromium ## the tests in Firefox
	@$(NODE_BIN)/playwright test --grep @firefox --output test-results/firefox

bench: build/cubcast build/cubcast.cjs | setup-npm ## the benchmarks, native and wasm
	@echo "Native"
	@build/cubcast bench
	@printf '\nWebAssembly, under node\n'
	@$(NODE) build/cubcast.cjs bench
	@$(if $(BENCHES),echo; $(MAKE) -j1 $(BENCHES))
