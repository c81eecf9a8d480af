# The desktop program, played on a virtual X display. Other systems have none.

ifeq ($(shell uname),Linux)
CHECKS += desktop
endif
.PHONY: desktop
desktop: build/cubcast | setup-xvfb-run setup-xdotool ## play the desktop program under Xvfb
	@xvfb-run -a tests/desktop/smoke $<
