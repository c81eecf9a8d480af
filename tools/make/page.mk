# The page's own checks. Its types include the engine's boundary, so the site is not built from a mismatch.

CHECKS += page-unit
.PHONY: page-unit
page-unit: build/web/api.ts | setup-npm ## the unit tests of the page's logic; T="NAME..." picks some
	@$(NODE_BIN)/vitest run --config tests/page/vitest.config.ts $(T)

# The second check has no DOM, and covers the folders that must need none.
build/types.ok: build/web/api.ts $(wildcard *.ts tsconfig.json) $(shell find web -name '*.ts' -o -name '*.json') | setup-npm
	@echo "  TSC   web"
	@$(NODE_BIN)/tsc
	@$(NODE_BIN)/tsc --project web/tsconfig.logic.json
	@touch $@

dist/index.html: build/types.ok
