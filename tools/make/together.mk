# Playing together: a broker for this computer, and the test and the benchmark that need more than one.

BROKER_PORT ?= 9000
BENCHES += bench-together
.PHONY: broker e2e-relay bench-together

broker: | setup-npm ## a broker on 127.0.0.1 for playing together; BROKER_PORT= picks the port
	@echo "To use it, in another terminal: make run BROKER=http://127.0.0.1:$(BROKER_PORT)"
	@$(NODE_BIN)/peerjs --host 127.0.0.1 --port $(BROKER_PORT)

e2e-relay: web | setup-npm setup-chromium setup-turnserver ## a game together through a TURN server on 127.0.0.1
	@$(NODE_BIN)/playwright test --grep @relay --output test-results/relay

bench-together: web | setup-npm setup-chromium ## time an invite, and count a guest's traffic
	@$(WAITS) together.bench
