# The comparison with dsda-doom. It needs Linux's perf, so neither `make test` nor `make bench` runs it.

PEER_SETUP := setup-dsda-doom setup-freedoom setup-perf
.PHONY: bench-peer $(PEER_SETUP)

$(PEER_SETUP):
	@tools/setup/system $(@:setup-%=%)

bench-peer: build/cubcast build/cubcast.cjs | setup-npm $(PEER_SETUP) ## time the campaign against dsda-doom; BASELINE=FOLDER adds an older build
	@BASELINE="$(BASELINE)" $(NODE_BIN)/playwright test -c tests/bench peer.bench
