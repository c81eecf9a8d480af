# The installed program finds its maps and art at ../share/cubcast from wherever it stands.

PREFIX ?= /usr/local
# A shell leaves the ~ of PREFIX=~/.local alone in some modes, and the quotes below would too.
INSTALLED = $(DESTDIR)$(if $(filter ~%,$(firstword $(PREFIX))),$(HOME)$(PREFIX:~%=%),$(PREFIX))

.PHONY: install uninstall
install: build/cubcast ## the desktop program with its maps, art and man page, under PREFIX
	mkdir -p "$(INSTALLED)/bin" "$(INSTALLED)/share/cubcast" "$(INSTALLED)/share/man/man6"
	install -s -m 755 build/cubcast "$(INSTALLED)/bin"
	install -m 644 docs/cubcast.6 "$(INSTALLED)/share/man/man6"
	cp -R maps textures LICENSE "$(INSTALLED)/share/cubcast"
	chmod -R a+rX "$(INSTALLED)/share/cubcast"

uninstall: ## remove what `make install` put under PREFIX
	rm -rf "$(INSTALLED)/bin/cubcast" "$(INSTALLED)/share/cubcast" "$(INSTALLED)/share/man/man6/cubcast.6"
