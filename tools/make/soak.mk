# Random input under the sanitizers.

CHECKS += soak-short
.PHONY: soak soak-short
soak: build/sanitized/soak ## a million ticks of random input on generated maps, then on those in MAPS="FOLDER..."
	@$< 1000000 maps tests/soak/maps $(MAPS)

soak-short: build/sanitized/soak
	@$< 40000 maps tests/soak/maps

build/sanitized/soak: build/sanitized/tests/soak/soak.o $(SANITIZED_LIBRARY)
	$(call link,$(CC) $(SANITIZERS),-lm)
