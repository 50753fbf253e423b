"""The board in the browser.

`bridge.py` relays the wire as JSON on one WebSocket, whose first message is the run's token. The browser is started on
a link that works only once, because its command line is public.

`static` holds plain ES modules and CSS with no build step: edit and reload. In `static/js`, state lives in
`core/store.js` and each view is a function of it. The labels are in `strings.js`, each screen is a mode in
`shell/modes.js`, and `saving/sync.js` keeps the board in step with the daemon. The board's components read
`core/table.js` and send it the game's steps, so the page holds no rule of the game.

After `npm install`, `uv run npm run check` lints the scripts and checks their JSDoc types against the wire's schema,
and `npm run format` formats them. `tests/web` drives the page in the Chromium on PATH.
"""
