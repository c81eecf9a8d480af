# The desktop program, played on a virtual X display. Other systems have none.

ifeq ($(shell uname),Linux)
CHECKS += desktop
endif
.PHONY: desktop setup-desktop
desktop: build/cubcast | setup-desktop ## play the desktop program under Xvfb
	@xvfb-run -a tests/desktop/smoke $<

setup-desktop:
	@tools/setup/system desktop
