// A hidden page's own timers run once a second at best. A worker's keep their pace.

setInterval(() => postMessage(null), 1000 / 30);
