# How long a user waits, in the page and on the command line. PROJECTS="FOLDER..." adds real projects to the
# generated ones. TRACES=FOLDER keeps a profile of each wait in the page, for Chromium's Performance panel.

BENCHES += bench-page bench-commands
.PHONY: bench-page bench-commands
WAITS = PROJECTS="$(PROJECTS)" TRACES="$(TRACES)" $(NODE_BIN)/playwright test -c tests/bench $(if $(T),-g "$(T)")

bench-page: web build/cubcast | setup-npm setup-chromium ## time each wait in the page; T=PATTERN picks some
	@$(WAITS) page.bench

bench-commands: build/cubcast | setup-npm ## time the commands and the desktop's start
	@$(WAITS) commands.bench
